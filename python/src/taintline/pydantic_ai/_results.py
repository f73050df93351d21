"""A tool's result as Pydantic AI shows it to a model."""

import contextlib
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    BaseToolReturnPart,
    BinaryContent,
    DocumentUrl,
    TextContent,
    ToolReturn,
    UploadedFile,
    UserContent,
    UserPromptPart,
    is_multi_modal_content,
    tool_return_ta,
)

from .._media import is_text_file
from .._values import plain, texts_in
from .._verdicts import ResultVerdict

Check = Callable[[Any], Awaitable[ResultVerdict]]

_BINARY_TYPE = re.compile(r"(?:image|audio|video)/(?!svg)|application/pdf")
_MADE_UP_IDENTIFIER = re.compile(r"[0-9a-f]{6}")
_NOT_ATTACHED = "This file was not attached, since Taintline cannot read it from a link or an id:"


def text_of(content: str | TextContent | Sequence[UserContent]) -> str:
    items = [content] if isinstance(content, str | TextContent) else content
    return "\n".join(
        item if isinstance(item, str) else item.content for item in items if isinstance(item, str | TextContent)
    )


def _is_text_file(item: Any) -> bool:
    return isinstance(item, BinaryContent) and is_text_file(item.data, item.media_type)


def _without_link(item: Any) -> Any:
    """A note in place of a file that would be fetched after the check, and that may be text."""
    if not isinstance(item, DocumentUrl | UploadedFile):
        return item
    # A URL's type cannot always be told.
    with contextlib.suppress(ValueError):
        if _BINARY_TYPE.match(item.media_type):
            return item
    return f"{_NOT_ATTACHED} {item.url if isinstance(item, DocumentUrl) else item.file_id}"


def _shown(item: Any) -> Any:
    if _is_text_file(item):
        text = item.data.decode(errors="replace").replace("\0", "")
        return text if _MADE_UP_IDENTIFIER.fullmatch(item.identifier) else {"file": item.identifier, "text": text}
    if is_multi_modal_content(item):
        return {"file": item.identifier} | ({"url": item.url} if hasattr(item, "url") else {})
    return tool_return_ta.dump_python(item, mode="json", by_alias=True)


def _with_text(item: Any, shown: Any, safe: Any) -> Any:
    if safe == shown:
        return item
    return replace(item, data=safe.encode()) if _is_text_file(item) and isinstance(safe, str) else safe


def _holds_files(value: Any) -> bool:
    return isinstance(value, list | tuple) and any(is_multi_modal_content(item) for item in value)


class Shown:
    """A result's value, files and extra content, which make one report, since they end one call."""

    def __init__(self, result: Any) -> None:
        self._result = result
        value: Any
        value, extra = (result.return_value, result.content) if isinstance(result, ToolReturn) else (result, None)
        self._is_list = _holds_files(value)
        values = list(value) if self._is_list else [value]
        given = [*values, *([extra] if isinstance(extra, str) else extra or [])]
        self._values = len(values)
        self._items = [_without_link(item) for item in given]
        self.has_links = any(item is not original for item, original in zip(self._items, given, strict=True))
        self.parts = [
            item.content if isinstance(item, TextContent) and at >= len(values) else _shown(item)
            for at, item in enumerate(self._items)
        ]

    @property
    def texts(self) -> set[str]:
        return set(texts_in(plain(self.parts)))

    async def safe(self, check: Check) -> Any:
        """The result itself if it is clean."""
        result, shown, count = self._result, self.parts, self._values
        verdict = await check(shown[0] if len(shown) == 1 else shown)
        if verdict.action == "pass" and not (self.has_links and verdict.would is None):
            return result

        safe = [verdict.result] if len(shown) == 1 else verdict.result
        if verdict.action == "withhold" or not isinstance(safe, list) or len(safe) != len(shown):
            value, extras = verdict.result, []
        else:
            items = [_with_text(*each) for each in zip(self._items, shown, safe, strict=True)]
            value = items[:count] if self._is_list else items[0]
            extras = [str(item) if isinstance(item, dict) else item for item in items[count:]]
        return replace(result, return_value=value, content=extras or None) if isinstance(result, ToolReturn) else value


def result_in(part: BaseToolReturnPart | UserPromptPart) -> Any:
    """A part's content as a tool would have returned it."""
    return ToolReturn(None, content=part.content) if isinstance(part, UserPromptPart) else part.content


def content_for(part: BaseToolReturnPart | UserPromptPart, safe: Any) -> Any:
    """The inverse of `result_in`."""
    if not isinstance(part, UserPromptPart):
        return safe
    if safe.content is part.content:
        return part.content
    content = safe.content or [str(safe.return_value)]
    return content[0] if isinstance(part.content, str) else content
