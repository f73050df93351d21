from collections.abc import Collection, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypedDict

Trust = Literal["trusted", "untrusted"]


class SessionOptions(TypedDict, total=False):
    """The body of `POST /v1/sessions`, and `reads`."""

    prompt: str
    prompt_trust: Trust
    task: str
    system: str
    vouch: Any
    policy: str
    tools: Sequence[Mapping[str, Any]]
    mcp_servers: Sequence[str]
    workspace: Sequence[str | PathLike[str]]
    """The folders that the agent works in, as absolute paths."""
    key: str
    session_type: Literal["main", "shared"]
    owner: str
    role: str
    parent: str
    reads: Collection[str]
    """Tools that change nothing whatever their arguments. They go on running while the server cannot be reached."""
