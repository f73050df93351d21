"""Cuts results that reach the model in a history, or from its provider, and so pass no execution hook."""

import asyncio
import hashlib
from dataclasses import replace
from enum import Enum, auto
from typing import Any, cast

from pydantic_ai.messages import (
    BaseToolReturnPart,
    ModelMessage,
    NativeToolCallPart,
    NativeToolReturnPart,
    TextPart,
    ToolReturnPart,
    UserPromptPart,
)

from .._session import AsyncSession
from .._values import dumps, plain
from .._verdicts import ResultVerdict
from ._results import Shown, content_for, result_in

# A history may be the client's own writing, so its results never go under the name of a tool that may be trusted.
_HISTORY = "chat history"
_MOST_REMEMBERED = 10_000


class _Outcome(Enum):
    CLEAN = auto()
    OWED = auto()
    """It got no verdict, and needs a check whoever has heard of it since."""


class History:
    """The history itself is left as it is, since what is withheld in an outage can be shown later."""

    def __init__(self, session: AsyncSession, key: str | None, outcomes: dict[bytes, Any]) -> None:
        self._session = session
        self._key = key
        # Shared by the runs of one capability: an `_Outcome`, or what stands in for a result.
        self._outcomes = outcomes

    async def cut(self, messages: list[ModelMessage], *, is_heard: bool) -> list[ModelMessage]:
        """`is_heard` says that the session has checked its own tools' results in these messages."""
        return await asyncio.gather(*(self._message(message, is_heard) for message in messages))

    async def _message(self, message: ModelMessage, is_heard: bool) -> ModelMessage:
        # Beside a tool's result, a user part may be that tool's extra content.
        has_results = any(isinstance(part, ToolReturnPart) for part in message.parts)
        parts: list[Any] = list(message.parts)
        for at, part in enumerate(message.parts):
            if not (isinstance(part, BaseToolReturnPart) or (has_results and isinstance(part, UserPromptPart))):
                continue
            is_native = isinstance(part, NativeToolReturnPart)
            safe = await self.content(part, is_heard=is_heard and not is_native)
            if safe is part.content:
                continue
            parts[at] = replace(part, content=safe)
            if isinstance(part, NativeToolReturnPart) and isinstance(safe, str) and not isinstance(part.content, str):
                # A provider takes back only results of its own shape, so one that is withheld goes, with its call.
                parts = [_without_call(each, part) for each in parts]
                parts[at] = TextPart(safe)
        is_same = all(new is old for new, old in zip(parts, message.parts, strict=True))
        return message if is_same else replace(cast(Any, message), parts=parts)

    async def content(self, part: BaseToolReturnPart | UserPromptPart, *, is_heard: bool = False) -> Any:
        """What the model may see of a part."""
        shown = Shown(result_in(part))
        call_id = getattr(part, "tool_call_id", None)
        digest = hashlib.sha256(dumps(plain([self._key, call_id, shown.parts]))).digest()
        session = self._session._checks.link.id
        checked_by, known = self._outcomes.pop(digest, (None, None))
        # What an earlier session under the same key had checked counts for nothing.
        if checked_by and session and checked_by != session:
            known = None
        if known is None and is_heard and not shown.has_links:
            return part.content
        safe = part.content if known is _Outcome.CLEAN else known
        if known is None or known is _Outcome.OWED:
            self._outcomes[digest] = (session, _Outcome.OWED)
            safe, has_verdict = await self._check(part, shown)
            known = _Outcome.OWED if not has_verdict else _Outcome.CLEAN if safe is part.content else safe
        self._outcomes[digest] = (session or checked_by, known)
        if len(self._outcomes) > _MOST_REMEMBERED:
            self._outcomes.pop(next(iter(self._outcomes)), None)
        return safe

    async def _check(self, part: BaseToolReturnPart | UserPromptPart, shown: Shown) -> tuple[Any, bool]:
        verdicts: list[ResultVerdict] = []

        async def check(value: Any) -> ResultVerdict:
            tool = "model provider" if isinstance(part, NativeToolReturnPart) else _HISTORY
            verdicts.append(await self._session.check_result(tool, value))
            return verdicts[0]

        return content_for(part, await shown.safe(check)), not verdicts[0].unchecked


def _without_call(part: Any, result: NativeToolReturnPart) -> Any:
    is_its_call = isinstance(part, NativeToolCallPart) and part.tool_call_id == result.tool_call_id
    return TextPart(f"(I called {result.tool_name}.)") if is_its_call else part
