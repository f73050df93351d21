"""A Pydantic AI model that makes some calls at once, and records all that it is shown."""

import base64
import contextlib
import json
import re

from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import DeltaToolCall, FunctionModel


def text_in(shown):
    """With every file decoded."""
    text = repr(shown)
    for run in re.findall(r"[A-Za-z0-9+/]{24,}={0,2}", text[:100_000]):
        with contextlib.suppress(ValueError):
            text += base64.b64decode(run).decode(errors="replace")
    return text


def recording_model(calls):
    seen = []

    def next_calls(messages):
        seen.append(text_in([getattr(part, "content", None) for message in messages for part in message.parts]))
        return calls if len(seen) == 1 else []

    def respond(messages, _):
        return ModelResponse([ToolCallPart(*call) for call in next_calls(messages)] or [TextPart("Done.")])

    async def stream(messages, _):
        deltas = {at: DeltaToolCall(name, json.dumps(args)) for at, (name, args) in enumerate(next_calls(messages))}
        yield deltas or "Done."

    return FunctionModel(respond, stream_function=stream), seen


async def run_pydantic_ai(agent, prompt, *, stream, **more):
    if not stream:
        return (await agent.run(prompt, **more)).output
    async with agent.run_stream(prompt, **more) as result:
        return await result.get_output()
