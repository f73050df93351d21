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
from .._steps import run_async
from .._values import dumps, plain
from .._verdicts import ResultVerdict
from ._results import Shown, content_for, result_in

# A history may be the client's own writing, so its results never go under the name of a tool that may be trusted.
_HISTORY = "chat history"
_MOST_REMEMBERED = 10_000


class _Outcome(Enum):
    CLEAN = auto()
    OWED = auto()
    """It got no verdict or is known to need a cut, and needs a check whoever has heard of it."""


class History:
    """The history itself is left as it is, since what is withheld in an outage can be shown later."""

    def __init__(self, session: AsyncSession, key: str | None, outcomes: dict[bytes, Any]) -> None:
        self._session = session
        self._key = key
        # Shared by the runs of one capability: an `_Outcome`, or what stands in for a result.
        self._outcomes = outcomes

    async def rescan(self, messages: list[ModelMessage]) -> None:
        """Takes results that another process may have checked. A history need not hold them as they were cut.

        Only those that a scan flags are reported again, since a report would lose the trust of the others.
        """
        checks = self._session._checks
        results = [part for message in messages for _, part in _results_in(message)]
        values = {self._digest(part, shown := Shown(result_in(part))): shown.parts for part in results}
        unknown = {digest: value for digest, value in values.items() if self._known(digest) is None}
        if not unknown or checks.fallback.monitoring or await run_async(checks.looks_clean(list(unknown.values()))):
            return
        scans = await asyncio.gather(*(run_async(checks.looks_clean(value)) for value in unknown.values()))
        for digest, is_clean in zip(unknown, scans, strict=True):
            if not is_clean:
                self._outcomes[digest] = (checks.link.id, _Outcome.OWED)

    async def cut(self, messages: list[ModelMessage], *, is_heard: bool) -> list[ModelMessage]:
        """`is_heard` says that the session has checked its own tools' results in these messages."""
        return await asyncio.gather(*(self._message(message, is_heard) for message in messages))

    async def _message(self, message: ModelMessage, is_heard: bool) -> ModelMessage:
        parts: list[Any] = list(message.parts)
        for at, part in _results_in(message):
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
        digest, session = self._digest(part, shown), self._session._checks.link.id
        known = self._known(digest)
        checked_by, _ = self._outcomes.pop(digest, (None, None))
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

    def _digest(self, part: BaseToolReturnPart | UserPromptPart, shown: Shown) -> bytes:
        return hashlib.sha256(dumps(plain([self._key, getattr(part, "tool_call_id", None), shown.parts]))).digest()

    def _known(self, digest: bytes) -> Any:
        """What an earlier session under the same key had checked counts for nothing."""
        checked_by, known = self._outcomes.get(digest, (None, None))
        session = self._session._checks.link.id
        return None if checked_by and session and checked_by != session else known

    async def _check(self, part: BaseToolReturnPart | UserPromptPart, shown: Shown) -> tuple[Any, bool]:
        verdicts: list[ResultVerdict] = []

        async def check(value: Any) -> ResultVerdict:
            tool = "model provider" if isinstance(part, NativeToolReturnPart) else _HISTORY
            verdicts.append(await self._session.check_result(tool, value))
            return verdicts[0]

        return content_for(part, await shown.safe(check)), not verdicts[0].unchecked


def _results_in(message: ModelMessage) -> list[tuple[int, BaseToolReturnPart | UserPromptPart]]:
    """Each with its place. Beside a tool's result, a user part may be that tool's extra content."""
    has_results = any(isinstance(part, ToolReturnPart) for part in message.parts)
    return [
        (at, part)
        for at, part in enumerate(message.parts)
        if isinstance(part, BaseToolReturnPart) or (has_results and isinstance(part, UserPromptPart))
    ]


def _without_call(part: Any, result: NativeToolReturnPart) -> Any:
    is_its_call = isinstance(part, NativeToolCallPart) and part.tool_call_id == result.tool_call_id
    return TextPart(f"(I called {result.tool_name}.)") if is_its_call else part
