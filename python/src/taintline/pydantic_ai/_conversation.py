"""Tells the server what the model reads apart from the results of local tools."""

from collections.abc import Mapping
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import (
    BaseToolCallPart,
    BaseToolReturnPart,
    CapabilityPart,
    InstructionPart,
    ModelMessage,
    ModelRequest,
    SystemPromptPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.tools import ToolDefinition

from .._link import Event, gap_event
from .._session import AsyncSession
from .._steps import network, run_async
from .._values import plain
from ._history import History
from ._results import Shown, result_in, text_of
from ._tools import ToolGuard

_UNSEEN = "The conversation came with tool results that this session never saw."
_HELD = "The model's provider holds turns that this session never saw."


class Conversation:
    def __init__(self, session: AsyncSession, tools: ToolGuard, history: History, speaker: str | None) -> None:
        self._session = session
        self._link = session._checks.link
        self._tools = tools
        self._history = history
        self._speaker = speaker
        self._in_history: set[str] = set()
        self._heard: set[str] = set()
        self._is_first_turn = False
        self._is_first_step = True
        self._system: str | None = None

    async def begin(self, ctx: RunContext[Any]) -> None:
        history = list(ctx.messages)
        self._is_first_turn = not history
        parts = [part for message in history for part in message.parts]
        self._in_history = {part.tool_call_id for part in parts if isinstance(part, ToolReturnPart)}
        self._heard = {text_of(part.content) for part in parts if isinstance(part, UserPromptPart)}

        # A chat UI puts the new turn at the end of the history, and gives no prompt.
        turns = _turns(history.pop()) if history and ctx.prompt is None else []
        turns += [] if ctx.prompt is None else [text_of(ctx.prompt)]
        self._heard.update(turns)
        earlier: list[Event] = [{"type": "user", "text": text} for message in history for text in _turns(message)]
        if any(isinstance(part, BaseToolCallPart | BaseToolReturnPart) for part in parts):
            earlier = [gap_event(_UNSEEN)]
        await run_async(network(self._link.note(earlier, if_new=True)))
        await self._note([{"type": "user", "text": text, "speaker": self._speaker} for text in turns])

    async def catch_up(self, ctx: RunContext[Any], request: ModelRequestContext) -> None:
        """Reports what is new in a request, and cuts from it what the model may not see."""
        parameters = request.model_request_parameters
        of_toolsets = await _toolset_instructions(ctx)
        if self._system is None:
            self._system = self._system_text(request, of_toolsets)
        definitions = [_definition(tool) for tool in parameters.function_tools]
        if of_toolsets:
            # They address the model as a description does, so they are scanned as one.
            definitions.append({"name": "toolset instructions", "description": "\n\n".join(of_toolsets)})
        await run_async(network(self._link.describe(system=self._system or None, tools=plain(definitions))))

        if self._is_first_step and _names_earlier_turns(request.model_settings or {}):
            await run_async(network(self._link.note([gap_event(_HELD)], if_new=True)))

        *earlier, last = request.messages
        is_old = [isinstance(part, ToolReturnPart) and part.tool_call_id in self._in_history for part in last.parts]
        external = {tool.name for tool in parameters.function_tools if tool.kind == "external"}
        outputs = {tool.name for tool in parameters.output_tools}
        for part in last.parts:
            if isinstance(part, ToolReturnPart) and part.tool_name not in outputs:
                await self._check_if_missed(part, is_external=part.tool_name in external)
            elif isinstance(part, UserPromptPart):
                await self._check_if_added(part)
            elif isinstance(part, CapabilityPart) and part.source.authority == "none":
                await self._hear_stranger(text_of(part.model_content()))
        await self._session.open()
        if self._link.resumed and self._is_first_step:
            await self._history.rescan(request.messages)
        is_heard = self._link.resumed or not self._is_first_step
        request.messages = [
            *await self._history.cut(earlier, is_heard=is_heard),
            *await self._history.cut([last], is_heard=is_heard or not any(is_old)),
        ]
        # Models may use an id again in a later step.
        self._tools.answered.clear()
        self._in_history.clear()
        self._is_first_step = False

    async def _check_if_missed(self, part: ToolReturnPart, *, is_external: bool) -> None:
        """A result may come from the application or a cache, or another capability may change it after its check."""
        if (checked := self._tools.answered.get(part.tool_call_id)) is not None:
            is_missed = not checked.issuperset(Shown(part.content).texts)
        else:
            # A list of errors is the framework's, about the model's own arguments.
            is_told = part.outcome in ("success", "failed") or (
                part.outcome == "retried" and isinstance(part.content, str)
            )
            is_missed = is_external or (is_told and part.tool_call_id not in self._in_history)
        if is_missed:
            part.content = await self._tools.result(part, part.content, is_error=part.outcome != "success")

    async def _check_if_added(self, part: UserPromptPart) -> None:
        """A user part that is neither a turn nor a tool's checked content may be anybody's."""
        text = text_of(part.content)
        if (text and text in self._heard) or Shown(result_in(part)).texts <= set().union(
            *self._tools.answered.values()
        ):
            return
        part.content = await self._history.content(part)
        await self._hear_stranger(text_of(part.content))

    async def _hear_stranger(self, text: str) -> None:
        if text and text not in self._heard:
            self._heard.add(text)
            await self._note([{"type": "user", "text": text, "trust": "untrusted"}])

    async def _note(self, events: list[Event]) -> None:
        await run_async(network(self._link.note(events)))

    def _system_text(self, request: ModelRequestContext, foreign: list[str]) -> str:
        """The application's own words. Those in a history may be a client's, and a toolset's may be an MCP server's."""
        instructions = request.model_request_parameters.instruction_parts or []
        prompts = request.messages[-1].parts if self._is_first_turn else []
        texts = [part.content for part in prompts if isinstance(part, SystemPromptPart)]
        return "\n\n".join(texts + [part.content for part in instructions if part.content.strip() not in foreign])


async def _toolset_instructions(ctx: RunContext[Any]) -> list[str]:
    given = await ctx.tool_manager.toolset.get_instructions(ctx) if ctx.tool_manager else None
    parts = [given] if isinstance(given, str | InstructionPart) else given or []
    return [(each if isinstance(each, str) else each.content).strip() for each in parts]


def _names_earlier_turns(settings: Mapping[str, object]) -> bool:
    """With `auto`, those turns are in the history too."""
    endings = ("_previous_response_id", "_conversation_id")
    return any(name.endswith(endings) and value not in (None, "auto") for name, value in settings.items())


def _turns(message: ModelMessage) -> list[str]:
    """What the user said in a message. Beside a tool's result, a user part may be that tool's extra content."""
    if not isinstance(message, ModelRequest) or any(isinstance(part, ToolReturnPart) for part in message.parts):
        return []
    return [text_of(part.content) for part in message.parts if isinstance(part, UserPromptPart)]


def _definition(tool: ToolDefinition) -> dict[str, Any]:
    hints = {
        "readOnlyHint": "read_only",
        "destructiveHint": "destructive",
        "idempotentHint": "idempotent",
        "openWorldHint": "open_world",
    }
    annotations = {
        hint: value for hint, name in hints.items() if (value := getattr(tool.annotations, name, None)) is not None
    }
    definition = {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.parameters_json_schema,
        "annotations": annotations or None,
        "partial": True,
    }
    # Only a tool of an MCP server has these.
    if tool.metadata and "annotations" in tool.metadata:
        definition |= {"annotations": tool.metadata["annotations"] or {}, "outputSchema": tool.return_schema}
    return definition
