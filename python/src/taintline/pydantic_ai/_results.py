"""A tool's result as Pydantic AI shows it to a model."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    BinaryContent,
    TextContent,
    ToolReturn,
    UserContent,
    is_multi_modal_content,
    tool_return_ta,
)

from .._verdicts import ResultVerdict

Check = Callable[[Any], Awaitable[ResultVerdict]]


def text_of(content: str | TextContent | Sequence[UserContent]) -> str:
    items = [content] if isinstance(content, str | TextContent) else content
    return "\n".join(
        item if isinstance(item, str) else item.content for item in items if isinstance(item, str | TextContent)
    )


def _is_text_file(item: Any) -> bool:
    return isinstance(item, BinaryContent) and item.media_type.startswith("text/")


def _shown(item: Any) -> Any:
    if _is_text_file(item):
        return item.data.decode(errors="replace")
    if is_multi_modal_content(item):
        return {"file": getattr(item, "url", None) or item.identifier}
    return tool_return_ta.dump_python(item, mode="json", by_alias=True)


def _with_text(item: Any, shown: Any, safe: Any) -> Any:
    if safe == shown:
        return item
    return replace(item, data=safe.encode()) if _is_text_file(item) and isinstance(safe, str) else safe


def _holds_files(value: Any) -> bool:
    return isinstance(value, list | tuple) and any(is_multi_modal_content(item) for item in value)


async def safe_result(result: Any, check: Check) -> Any:
    """The result itself if it is clean. Its value, files and extra content make one report, since they end one call."""
    value: Any
    value, extra = (result.return_value, result.content) if isinstance(result, ToolReturn) else (result, None)
    values = list(value) if _holds_files(value) else [value]
    extras: Sequence[Any] = [extra] if isinstance(extra, str) else extra or []
    items = [*values, *extras]
    shown = [
        item.content if isinstance(item, TextContent) and at >= len(values) else _shown(item)
        for at, item in enumerate(items)
    ]
    verdict = await check(shown[0] if len(shown) == 1 else shown)
    if verdict.action == "pass":
        return result

    safe = [verdict.result] if len(shown) == 1 else verdict.result
    if verdict.action == "withhold" or not isinstance(safe, list) or len(safe) != len(items):
        value, extras = verdict.result, []
    else:
        items = [_with_text(*each) for each in zip(items, shown, safe, strict=True)]
        value = items[: len(values)] if _holds_files(value) else items[0]
        extras = [str(item) if isinstance(item, dict) else item for item in items[len(values) :]]
    return replace(result, return_value=value, content=extras or None) if isinstance(result, ToolReturn) else value
