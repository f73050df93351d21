"""Checks a result of any size, through requests that each fit the server's limits."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, get_args

from ._layers import Layer, decode, item_layer, labels_of, member_layer, path_through
from ._steps import Steps
from ._verdicts import ResultAction, ResultVerdict

T = TypeVar("T")

LEFT_OUT = "(Taintline left out the rest here: the result is too large to check. Ask for less of it.)"

_MOST_TEXT = 32 * 1024 * 1024
_MOST_PARTS = 512
_MOST_DEPTH = 128
PAST_LIMITS = f"the limits are {_MOST_TEXT >> 20} MiB of text, {_MOST_PARTS} parts and {_MOST_DEPTH} levels"

# In characters. However they are spent, this many stay within a request's bytes and values.
_PART = 400_000
# A part is sent inside this many layers at most, and those and a batch's envelope count toward a request's depth.
_MOST_LAYERS = 8
_PART_DEPTH = 64 - _MOST_LAYERS - 4
_MOST_ENCODINGS = 2
_MOST_LISTED = 1000
_RISKS = ("none", "low", "medium", "high")
_FRAME = re.compile(r"\(taintline data begins[^)]*\) ")


def _size_of(value: Any, room: float = _PART, depth: int = _PART_DEPTH) -> float:
    """At most the length of a value's JSON. Infinite as soon as it is known not to fit in `room` and `depth`."""
    size: float = 1
    if not isinstance(value, dict | list):
        size += len(str(value))
    elif depth == 0:
        return math.inf
    else:
        for key, item in _members(value):
            size += len(key) + 1 if isinstance(key, str) else 0
            size += _size_of(item, room - size, depth - 1)
            if size > room:
                break
    return math.inf if size > room else size


def fits_one_part(value: Any) -> bool:
    return _size_of(value) < math.inf


def _members(value: dict[str, Any] | list[Any]) -> Iterator[tuple[Any, Any]]:
    return iter(value.items()) if isinstance(value, dict) else enumerate(value)


@dataclass
class _Run:
    """Neighbours that fit in one part. Those in `large` need parts of their own, and have `None` in their place."""

    members: dict[Any, Any] = field(default_factory=dict)
    large: dict[Any, Any] = field(default_factory=dict)
    size: float = 0


def _runs_of(value: dict[str, Any] | list[Any]) -> Iterator[_Run]:
    run = _Run()
    for key, item in _members(value):
        own = _size_of(item, _PART, _PART_DEPTH - 1)
        size = (own if own < math.inf else 1) + (len(key) + 1 if isinstance(key, str) else 0)
        if run.size + size > _PART and run.members:
            yield run
            run = _Run()
        run.members[key] = item if own < math.inf else None
        run.size += size
        if own == math.inf:
            run.large[key] = item
    yield run


def _note_in(value: dict[str, Any] | list[Any]) -> Any:
    """The note as one more member. Among blocks of content it is a block."""
    first = value[0] if isinstance(value, list) and value else None
    return {"type": "text", "text": LEFT_OUT} if isinstance(first, dict) and "type" in first else LEFT_OUT


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Parts:
    """One result on its way through the guard. Only text that came back from the guard goes into what it gives."""

    def __init__(
        self, report: Callable[[Any, bool], Steps[ResultVerdict]], find_seam: Callable[[str], Steps[tuple[str, str]]]
    ) -> None:
        """`report` takes a part and whether more follow. `find_seam` gives a text's `rest` and `overlap`."""
        self._report = report
        self._find_seam = find_seam
        self._replies: list[ResultVerdict] = []
        self._findings: list[Mapping[str, Any]] = []
        self._not_inspected: list[str] = []
        self._withheld: ResultVerdict | None = None
        self._spent: float = 0
        self._changes = 0
        self._is_partial = False

    def whole(self, value: Any) -> Steps[ResultVerdict]:
        """The verdict is `unchecked` if some of the result was never read, and has a note in its place."""
        if fits_one_part(value):
            return (yield from self._report(value, False))
        safe = yield from self._check(value, [])
        last = yield from self._report(None, False)
        verdict = ResultVerdict(
            action="withhold" if self._withheld else "sanitize" if self._changes else "pass",
            result=self._withheld.result if self._withheld else safe,
            risk=max((each.risk or "none" for each in (*self._replies, last)), key=_RISKS.index),
            findings=self._findings[:_MOST_LISTED],
            not_inspected=self._not_inspected[:_MOST_LISTED],
            unchecked=self._is_partial and not self._withheld,
        )
        if last.would is None:
            return verdict
        actions: list[ResultAction] = [verdict.action, *(each.would for each in self._replies if each.would)]
        return replace(verdict, action="pass", result=value, would=max(actions, key=get_args(ResultAction).index))

    @property
    def _is_over(self) -> bool:
        return self._spent > _MOST_TEXT or len(self._replies) >= _MOST_PARTS or self._withheld is not None

    def _leave_out(self, note: T) -> T:
        self._is_partial = True
        self._changes += 1
        return note

    def _check(self, value: Any, layers: list[Layer]) -> Steps[Any]:
        if len(layers) >= _MOST_DEPTH:
            return self._leave_out(LEFT_OUT)
        if isinstance(value, dict | list):
            return (yield from self._by_members(value, layers))
        text, before = str(value), self._changes
        may_decode = not self._is_over and sum(not layer.steps for layer in layers) < _MOST_ENCODINGS
        if may_decode and len(text) <= _MOST_TEXT and (decoded := decode(text, layers[-1].member if layers else None)):
            inner, layer = decoded
            safe = yield from self._check(inner, [*layers, layer])
            return value if self._changes == before else layer.wrap(safe)
        safe = yield from self._by_pieces(text, layers)
        return value if self._changes == before else safe

    def _by_members(self, value: dict[str, Any] | list[Any], layers: list[Layer]) -> Steps[Any]:
        is_list = isinstance(value, list)
        labels = labels_of(value) if isinstance(value, dict) else {}
        kept: dict[Any, Any] = {}
        for run in _runs_of(value):
            first = next(iter(run.members), 0) if is_list else 0
            safe: Any = None if self._is_over else list(run.members.values()) if is_list else run.members
            if safe is not None and not (is_list and len(run.large) == len(run.members)):
                safe = yield from self._ask(safe, layers, first=first)
            if not isinstance(safe, dict | list):
                kept["taintline"] = self._leave_out(_note_in(value))
                break
            self._spent += run.size
            kept.update(safe if isinstance(safe, dict) else enumerate(safe, first))
            for key, item in run.large.items():
                # A member whose key was cut stays empty.
                if key in kept:
                    layer = item_layer(key) if is_list else member_layer(labels, key)
                    kept[key] = yield from self._check(item, [*layers, layer])
        return list(kept.values()) if is_list else kept

    def _by_pieces(self, text: str, layers: list[Layer]) -> Steps[str]:
        kept: list[str] = []
        start, offset, overlap = 0, 0, ""
        while start < len(text) and not self._is_over:
            ahead = text[start : start + _PART]
            rest, following = ("", "") if start + _PART >= len(text) else (yield from self._find_seam(overlap + ahead))
            piece = ahead[: len(ahead) - len(rest)]
            safe = yield from self._ask(overlap + piece, layers, offset=offset - _utf16_length(overlap))
            if not isinstance(safe, str):
                break
            frame = found[0] if not safe.startswith(overlap) and (found := _FRAME.match(safe)) else ""
            kept.append(frame + safe[len(frame) :].removeprefix(overlap))
            self._spent += len(piece)
            start, offset, overlap = start + len(piece), offset + _utf16_length(piece), following
        return "".join(kept) + (self._leave_out(f"\n\n{LEFT_OUT}") if start < len(text) else "")

    def _ask(self, part: Any, layers: list[Layer], *, first: int = 0, offset: int = 0) -> Steps[Any]:
        """Gives the safe part, or `None`. It begins at the item `first` of its list, or at `offset` in its string."""
        near, sent = layers[-_MOST_LAYERS:], part
        for layer in reversed(near):
            sent = layer.wrap(sent)
        reply = yield from self._report(sent, True)
        self._replies.append(replace(reply, result=None))

        in_sent, in_whole = path_through(near, 0), path_through(layers, 1)
        is_encoded = any(not layer.steps for layer in layers)

        def is_own(path: str) -> bool:
            return f"{path}/".startswith(f"{in_sent}/")

        def moved(path: str) -> str:
            inner = "" if is_encoded else path[len(in_sent) :]
            return in_whole + (re.sub(r"^/(\d+)", lambda at: f"/{first + int(at[1])}", inner) if first else inner)

        for finding in reply.findings:
            if is_own(finding["path"]):
                span = {end: 0 if is_encoded else max(0, finding[end] + offset) for end in ("start", "end")}
                self._findings.append({**finding, "path": moved(finding["path"]), **span})
        self._not_inspected += map(moved, filter(is_own, reply.not_inspected))

        if reply.action == "pass":
            return part
        self._changes += 1
        if reply.action == "withhold":
            self._withheld = reply
            return None
        safe = reply.result
        for layer in near:
            safe = layer.unwrap(safe)
        return safe
