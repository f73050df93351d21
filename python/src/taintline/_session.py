from contextvars import ContextVar
from typing import Self

from ._checks import Checks
from ._steps import awaitable, blocking

# The sessions whose `with` blocks enclose the running code, innermost last.
entered: ContextVar[tuple[Checks, ...]] = ContextVar("taintline_sessions", default=())


class BaseSession:
    def __init__(self, checks: Checks) -> None:
        self._checks = checks

    def __enter__(self) -> Self:
        entered.set((*entered.get(), self._checks))
        return self

    def __exit__(self, *_: object) -> None:
        entered.set(entered.get()[:-1])


class Session(BaseSession):
    """One conversation. Get it from `Client.session`. Inside its `with` block, `@guard` tools report to it."""

    open = blocking(Checks.open)
    message = blocking(Checks.message)
    tools = blocking(Checks.tools)
    gap = blocking(Checks.gap)
    check_call = blocking(Checks.check_call)
    check_result = blocking(Checks.check_result)
    check_output = blocking(Checks.check_output)


class AsyncSession(BaseSession):
    """A `Session` whose methods are awaited. Get it from `AsyncClient.session`."""

    open = awaitable(Checks.open)
    message = awaitable(Checks.message)
    tools = awaitable(Checks.tools)
    gap = awaitable(Checks.gap)
    check_call = awaitable(Checks.check_call)
    check_result = awaitable(Checks.check_result)
    check_output = awaitable(Checks.check_output)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()
