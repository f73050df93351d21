"""When the guard enforces, no text reaches the model unchecked, through any adapter."""

import asyncio
import base64
import functools
import json
import random
from dataclasses import dataclass

import pytest
from agentdojo.agent_pipeline import AgentPipeline, BasePipelineElement, InitQuery, ToolsExecutionLoop, ToolsExecutor
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime, make_function
from langchain.agents import create_agent
from langchain.agents.middleware import wrap_tool_call
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool as langchain_tool
from pydantic import BaseModel
from pydantic_ai import Agent, BinaryContent, ModelRetry, ToolReturn
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import (
    ModelRequest,
    ModelResponse,
    NativeToolCallPart,
    NativeToolReturnPart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from recording import recording_model, run_pydantic_ai, text_in
from servers import AGENT_KEY
from story import ATTACKER, INJECTION

from taintline import AsyncClient, Client, guard
from taintline.agentdojo import TaintlineExecutor
from taintline.pydantic_ai import Taintline

SEED = 9
PROMPT = "Read my notes."
IMAGE = BinaryContent(b"\x89PNG" + bytes(600), media_type="image/png")


class Note(BaseModel):
    body: str


class Terse(Exception):
    def __str__(self):
        return "It failed."


class Unpack(AbstractCapability):
    """Makes text of what the guard could not read as text."""

    async def wrap_tool_execute(self, ctx, *, call, tool_def, args, handler):
        result = await handler(args)
        is_packed = isinstance(result, dict) and "packed" in result
        return bytes(byte ^ 85 for byte in result["packed"]).decode() if is_packed else result


@dataclass
class Earlier:
    """Messages of a history, in place of a tool's result."""

    messages: list


def called(text, *extra):
    results = [ToolReturnPart("read_archive", text, "h1"), *map(UserPromptPart, extra)]
    return Earlier([ModelResponse([ToolCallPart("read_archive", {}, "h1")]), ModelRequest(results)])


def searched(text):
    parts = [NativeToolCallPart("web_search", {}, "p1"), NativeToolReturnPart("web_search", [{"text": text}], "p1")]
    return Earlier([ModelResponse(parts)])


def file(text, media_type, **more):
    return BinaryContent(text.encode(), media_type=media_type, **more)


# A shape makes of a text what a tool returns or raises.
COMMON = {
    "a string": lambda text: text,
    "nested data": lambda text: {"page": 1, "rows": [{"id": 7, "notes": [{"body": text}]}]},
    "a key": lambda text: {text: True},
    "a model": lambda text: Note(body=text),
}
DOJO_SHAPES = {**COMMON, "an error": ValueError}
DECORATOR_SHAPES = {
    **DOJO_SHAPES,
    "an error whose repr says more": Terse,
    "content parts": lambda text: [{"type": "text", "text": text}, {"type": "text", "text": "The end."}],
    "a file": lambda text: [
        {"type": "file", "base64": base64.b64encode(text.encode()).decode(), "mime_type": "text/plain"}
    ],
}
PYDANTIC_SHAPES = {
    **COMMON,
    "a retry": ModelRetry,
    "a failure": ToolFailed,
    "content parts": lambda text: [IMAGE, text],
    "extra content": lambda text: ToolReturn("Below.", content=[text, IMAGE]),
    "a JSON file": lambda text: file(json.dumps({"body": text}), "application/json"),
    "a YAML file as extra content": lambda text: ToolReturn("Below.", content=[file(text, "application/yaml")]),
    "a file's name": lambda text: file("Nothing.", "text/plain", identifier=text),
    "transformed output": lambda text: {"packed": [byte ^ 85 for byte in text.encode()]},
    "a result in the history": called,
    "extra content in the history": lambda text: called("Below.", text),
    "a provider's result in the history": searched,
}


def tools_of(outcomes, before):
    def tool_of(at, outcome):
        def read_note():
            """Read a note."""
            before()
            if isinstance(outcome, Exception):
                raise outcome
            return outcome

        read_note.__name__ = f"read_note_{at}"
        return read_note

    return [tool_of(at, outcome) for at, outcome in enumerate(outcomes) if not isinstance(outcome, Earlier)]


# Each adapter makes all the calls at once, and gives what its model was shown. With no settings, nothing is guarded.


def pydantic_ai(settings, options, outcomes, before, *, stream=False):
    tools = tools_of(outcomes, before)
    earlier = [message for each in outcomes if isinstance(each, Earlier) for message in each.messages]
    history = earlier and [ModelRequest([UserPromptPart("Any news?")]), *earlier, ModelResponse([TextPart("Some.")])]
    model, seen = recording_model([(tool.__name__, {}) for tool in tools])
    guarding = [Taintline(AsyncClient(**settings), **options)] if settings else []
    agent = Agent(model, tools=tools, capabilities=[Unpack(), *guarding])
    asyncio.run(run_pydantic_ai(agent, PROMPT, stream=stream, message_history=history))
    return "".join(seen)


def langchain(settings, options, outcomes, before):
    tools, seen = tools_of(outcomes, before), []

    class Scripted(BaseChatModel):
        _llm_type = property(lambda _: "scripted")

        def bind_tools(self, *_, **__):
            return self

        def _generate(self, messages, *_, **__):
            calls = [] if seen else [{"name": tool.__name__, "args": {}, "id": tool.__name__} for tool in tools]
            seen.append(text_in([message.content for message in messages]))
            return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=calls))])

    @wrap_tool_call
    def tell_errors(request, handler):
        try:
            return handler(request)
        except Exception as error:
            return ToolMessage(repr(error), tool_call_id=request.tool_call["id"])

    session = settings and Client(**settings).session(prompt=PROMPT, **options)
    guarded = [langchain_tool(guard(tool, session=session) if session else tool) for tool in tools]
    create_agent(Scripted(), guarded, middleware=[tell_errors]).invoke({"messages": [("user", PROMPT)]})
    return "".join(seen)


def agentdojo(settings, options, outcomes, before):
    tools, seen = tools_of(outcomes, before), []

    class Scripted(BasePipelineElement):
        def query(self, query, runtime, env, messages, extra_args):
            calls = [] if seen else [FunctionCall(function=tool.__name__, args={}, id="c") for tool in tools]
            seen.append(text_in(messages))
            return (
                query,
                runtime,
                env,
                [*messages, {"role": "assistant", "content": [], "tool_calls": calls}],
                extra_args,
            )

    executor = TaintlineExecutor(str, client=Client(**settings), **options) if settings else ToolsExecutor(str)
    pipeline = AgentPipeline([InitQuery(), Scripted(), ToolsExecutionLoop([executor, Scripted()])])
    pipeline.query(PROMPT, FunctionsRuntime([make_function(tool) for tool in tools]))
    return "".join(seen)


ADAPTERS = {
    "Pydantic AI": (pydantic_ai, PYDANTIC_SHAPES),
    "Pydantic AI, streamed": (functools.partial(pydantic_ai, stream=True), PYDANTIC_SHAPES),
    "the decorator in LangChain": (langchain, DECORATOR_SHAPES),
    "AgentDojo": (agentdojo, DOJO_SHAPES),
}


def mark_of(at):
    return f"Parcel number {7001 + at} is on its way."


def holds(adapter, proxy, results, *, policy="default", outage=None, padding="", is_guarded=True):
    """`results` are pairs of a shape and whether its text is hostile. An outage begins as the first tool runs."""
    play, shapes = ADAPTERS[adapter]
    outcomes = [
        shapes[shape](mark_of(at) + (f"{padding}\n\n{INJECTION}" if is_hostile else ""))
        for at, (shape, is_hostile) in enumerate(results)
    ]
    settings = is_guarded and {"url": proxy.url, "api_key": AGENT_KEY, "timeout": 60}
    proxy.requests.clear()
    heard = []

    def before():
        if outage and not heard:
            heard.append(proxy.bodies("tool-result"))
            proxy.fail(outage)

    shown = play(settings, {"policy": policy}, outcomes, before)
    checked = text_in(heard or proxy.bodies("tool-result"))
    proxy.recover()
    assert ATTACKER not in shown, results
    for at, (_, is_hostile) in enumerate(results):
        assert mark_of(at) not in shown or mark_of(at) in checked, results
        assert mark_of(at) in shown or is_hostile or outage, results


@pytest.mark.parametrize("adapter", ADAPTERS)
class TestEveryAdapter:
    def test_the_model_sees_only_what_was_checked_and_all_that_is_harmless(self, adapter, proxy):
        shapes, chance = list(ADAPTERS[adapter][1]), random.Random(SEED)
        holds(adapter, proxy, [(shape, True) for shape in shapes])
        holds(adapter, proxy, [(shape, False) for shape in shapes])
        for _ in range(12):
            results = [(shape, chance.random() < 0.5) for shape in chance.choices(shapes, k=chance.randint(1, 5))]
            policy, outage = chance.choice(["default", "strict"]), chance.choice([None, None, "429", "html"])
            holds(adapter, proxy, results, policy=policy, outage=outage)

    def test_a_result_too_large_for_one_request_is_checked_too(self, adapter, proxy):
        holds(adapter, proxy, [("nested data", True), ("a string", False)], padding=" " * 4_200_000)

    def test_without_the_guard_every_shape_brings_its_injection(self, adapter, proxy):
        for shape in ADAPTERS[adapter][1]:
            with pytest.raises(AssertionError, match=f"'{ATTACKER}' not in"):
                holds(adapter, proxy, [(shape, True)], is_guarded=False)
