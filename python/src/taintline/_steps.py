"""Lets each operation be written once for blocking and for async callers.

An operation is a generator that runs in its caller's thread and yields its network work. All of that work runs on one
event loop in a background thread. So a blocking call has a true deadline, connections outlive any `asyncio.run`, and
a session's link to the server is touched by one thread only.
"""

import asyncio
import functools
import os
import threading
from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

T = TypeVar("T")
P = ParamSpec("P")
Owner = TypeVar("Owner")

Steps: TypeAlias = Generator[Coroutine[Any, Any, Any], Any, T]

_loops: dict[int, asyncio.AbstractEventLoop] = {}


def _submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    # By process id, since a forked worker inherits the loop but not its thread.
    pid = os.getpid()
    if pid not in _loops:
        loop = asyncio.new_event_loop()
        if _loops.setdefault(pid, loop) is loop:
            threading.Thread(target=loop.run_forever, name="taintline", daemon=True).start()
        else:
            loop.close()
    return asyncio.run_coroutine_threadsafe(work, _loops[pid])


def network(work: Coroutine[Any, Any, T]) -> Steps[T]:
    outcome: T = yield work
    return outcome


def run_blocking(steps: Steps[T]) -> T:
    try:
        work = next(steps)
        while True:
            future = _submit(work)
            try:
                outcome = future.result()
            except BaseException as error:
                future.cancel()
                work = steps.throw(error)
            else:
                work = steps.send(outcome)
    except StopIteration as end:
        result: T = end.value
        return result


async def run_async(steps: Steps[T]) -> T:
    try:
        work = next(steps)
        while True:
            try:
                outcome = await asyncio.wrap_future(_submit(work))
            except BaseException as error:
                work = steps.throw(error)
            else:
                work = steps.send(outcome)
    except StopIteration as end:
        result: T = end.value
        return result


def blocking(operation: Callable[Concatenate[Owner, P], Steps[T]]) -> Callable[Concatenate[Any, P], T]:
    @functools.wraps(operation)
    def method(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run_blocking(operation(self._checks, *args, **kwargs))

    return method


def awaitable(
    operation: Callable[Concatenate[Owner, P], Steps[T]],
) -> Callable[Concatenate[Any, P], Coroutine[Any, Any, T]]:
    @functools.wraps(operation)
    async def method(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await run_async(operation(self._checks, *args, **kwargs))

    return method
