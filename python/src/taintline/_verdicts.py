from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

T = TypeVar("T")

CallAction = Literal["allow", "approve", "block"]
ResultAction = Literal["pass", "sanitize", "withhold"]
OutputAction = Literal["pass", "redact"]


@dataclass(frozen=True, kw_only=True)
class Approval:
    id: str
    status: Literal["pending", "approved", "denied", "expired"]
    expires_at: str


@dataclass(frozen=True, kw_only=True)
class CallVerdict:
    action: CallAction
    allowed: bool
    """Run the tool if and only if this is true. It is false for an `allow` that is a `repeat`."""
    args: dict[str, Any] = field(repr=False)
    """Run the tool with these, and never show them to the model."""
    message: str
    """What to tell the model when the tool does not run."""
    reasons: Sequence[Mapping[str, str]] = ()
    provenance: Sequence[Mapping[str, Any]] = ()
    effect: str | None = None
    approval: Approval | None = None
    repeat: bool = False
    would: CallAction | None = None
    """In monitor mode, what enforcement would have done."""
    unchecked: bool = False
    """The server gave no verdict."""


@dataclass(frozen=True, kw_only=True)
class ResultVerdict:
    action: ResultAction
    result: Any = field(repr=False)
    """What to hand to the model. With `pass`, the very object that was checked."""
    risk: str | None = None
    findings: Sequence[Mapping[str, Any]] = ()
    not_inspected: Sequence[str] = ()
    would: ResultAction | None = None
    unchecked: bool = False


@dataclass(frozen=True, kw_only=True)
class OutputVerdict(Generic[T]):
    action: OutputAction
    output: T = field(repr=False)
    """What to show to the user. With `pass`, the very object that was checked."""
    findings: Sequence[Mapping[str, Any]] = ()
    would: OutputAction | None = None
    unchecked: bool = False
