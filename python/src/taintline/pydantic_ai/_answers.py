"""Filters what the model says. That is done round the model itself, since `stream_text` passes no output hook."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.messages import (
    ModelMessage,
    ModelResponse,
    ModelResponsePart,
    NativeToolCallPart,
    NativeToolReturnPart,
    TextPart,
    ToolCallPart,
    is_multi_modal_content,
)
from pydantic_ai.models import CompletedStreamedResponse, Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from .._session import AsyncSession
from .._values import dumps, loads, plain, texts_in
from ._history import History


class AnswerFilter:
    def __init__(self, session: AsyncSession, history: History) -> None:
        self._session = session
        self._history = history
        self._cleared: set[str] = set()

    @property
    def monitoring(self) -> bool:
        return self._session._checks.fallback.monitoring

    async def response(self, response: ModelResponse, parameters: ModelRequestParameters) -> ModelResponse:
        self._cleared.clear()
        parts = list(response.parts)
        outputs = {tool.name for tool in parameters.output_tools}
        for at, part in enumerate(parts):
            if isinstance(part, NativeToolReturnPart):
                # The provider has shown it to the model already. It is cut when it comes back in a request.
                await self._history.content(part)
            elif isinstance(part, ToolCallPart) and part.tool_name in outputs:
                parts[at] = replace(part, args=await self._json(part.args))
        for passage in _passages(parts):
            text = "".join(part.content for part in passage.values())
            safe = await (self._json(text) if parameters.output_object else self._value(text))
            if safe != text:
                for order, (at, piece) in enumerate(passage.items()):
                    parts[at] = replace(piece, content="" if order else safe)
        return replace(response, parts=parts)

    async def parsed(self, output: Any) -> Any:
        """Catches what only parsing brings out, such as the strings of JSON that stood in a code fence."""
        if is_multi_modal_content(output) or self._cleared.issuperset(texts_in(plain(output))):
            return output
        return await self._value(output)

    async def _json(self, given: Any) -> Any:
        try:
            value = loads(given) if isinstance(given, str) else given
        except ValueError:
            return await self._value(given)
        safe = await self._value(value)
        return given if safe is value else dumps(safe).decode()

    async def _value(self, value: Any) -> Any:
        safe = (await self._session.check_output(value)).output
        self._cleared.update(texts_in(plain(safe)))
        return safe


def _passages(parts: Sequence[ModelResponsePart]) -> list[dict[int, TextPart]]:
    """The runs of text parts that are read as one text, by position. A link may be split between two parts."""
    passages: list[dict[int, TextPart]] = [{}]
    for at, part in enumerate(parts):
        if isinstance(part, TextPart):
            passages[-1][at] = part
        elif isinstance(part, NativeToolCallPart):
            passages.append({})
    return [passage for passage in passages if passage]


class FilteredModel(WrapperModel):
    def __init__(self, wrapped: Model, answers: AnswerFilter) -> None:
        super().__init__(wrapped)
        self._answers = answers

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        response = await self.wrapped.request(messages, model_settings, model_request_parameters)
        return await self._answers.response(response, model_request_parameters)

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        """Holds each response back until it is whole, since text that was streamed cannot be taken back."""
        monitoring = self._answers.monitoring
        async with self.wrapped.request_stream(messages, model_settings, model_request_parameters, run_context) as live:
            if monitoring:
                yield live
            else:
                async for _ in live:
                    pass
        parameters = live.model_request_parameters
        response = await self._answers.response(live.get(), parameters)
        if not monitoring:
            yield CompletedStreamedResponse(response, model_request_parameters=parameters, replay_events=True)
