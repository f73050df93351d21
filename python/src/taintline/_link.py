"""Keeps one session open on the server, and delivers what the server has not yet been told."""

import asyncio
import contextlib
import contextvars
import functools
import random
import uuid
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

from ._errors import NoVerdict, Refused, SetupError
from ._outage import Trees
from ._server import Attempt, Server
from ._values import dumps

Event = dict[str, Any]

_LONGEST_POLL = 30
_MOST_KEPT_BYTES = 1024 * 1024
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 2
# By then the session has most likely expired, and one that has opens again with a gap.
_GIVE_UP_SECONDS = 24 * 3600
_redeliveries: set[asyncio.Task[None]] = set()


@functools.cache
def _turn(_loop: asyncio.AbstractEventLoop, _url: str) -> asyncio.Lock:
    """One session is tried at a time, so that a server that is down is asked no more often for there being many."""
    return asyncio.Lock()


def gap_event(reason: str, tool: str | None = None) -> Event:
    return {"type": "gap", "reason": reason, "tool": tool[:200] if tool else None}


def _has_ended(refusal: Refused) -> bool:
    return refusal.status in (404, 410)


class Link:
    """Its coroutines run on the background loop only."""

    def __init__(
        self,
        server: Server,
        opening: dict[str, Any],
        owed: dict[str, object],
        trees: Trees,
        on_mode: Callable[[bool, str | None], None],
    ) -> None:
        self.id: str | None = None
        self.resumed = False
        """Whether the key named a session that was live already."""
        self._server = server
        self._on_mode = on_mode
        # With a key, opening is safe to repeat, and the server knows a session that it has to begin again.
        self._opening = {"key": f"python-{uuid.uuid4()}", **opening}
        # The keys whose sessions have missed something, each with the mark of the link that knows what.
        self._owed = owed if "key" in opening else {}
        self._mark = object()
        self._trees = trees
        self._backlog: list[Event] = []
        self._kept_bytes = 0
        self._if_new: list[Event] = []
        self._maybe_opened = False
        self._lock = asyncio.Lock()
        self._redelivery: asyncio.Task[None] | None = None

    async def note(self, events: list[Event], *, if_new: bool = False) -> None:
        """Queues events to go ahead of the next request. `if_new` drops them if the key names a live session."""
        (self._if_new if if_new else self._backlog).extend(events)

    async def describe(self, *, system: str | None = None, tools: list[Event] | None = None, add: bool = False) -> None:
        """Queues whichever has changed. With `add`, the tools join those that are known, and replace none."""
        known = self._opening.get("tools", [])
        if add and tools:
            tools = known + [tool for tool in tools if all(tool["name"] != each.get("name") for each in known)]
        for field, event_field, value in (("system", "text", system), ("tools", "tools", tools)):
            if value is not None and value != self._opening.get(field):
                self._opening[field] = value
                if self.id is not None or self._maybe_opened:
                    self._backlog.append({"type": field, event_field: value})

    async def missed(self, tool: str, result: Event | None) -> None:
        """Leaves a gap for a result that the guard missed. The result follows it, so that its values are traced."""
        gap = gap_event("A result did not reach the guard.", tool)
        if gap not in self._backlog:
            self._backlog.append(gap)
        if result and self._kept_bytes + (size := len(dumps(result))) <= _MOST_KEPT_BYTES:
            self._kept_bytes += size
            self._backlog.append(result)
        self._owe()

    async def send(self, route: str | None, body: Any, headers: Mapping[str, str]) -> tuple[dict[str, Any], bool]:
        """Catches up, then posts to `route`, if any. Gives the reply, and whether an earlier copy's reply was lost."""
        try:
            async with self._server.attempt(headers) as attempt:
                for last_try in (False, True):
                    used = self.id
                    try:
                        used = await self._catch_up(attempt)
                        if route is None:
                            break
                        return await self._post(attempt, used, route, body), attempt.reply_lost
                    except Refused as refusal:
                        if last_try or not _has_ended(refusal):
                            raise
                        self._ended(used)
                return {}, False
        except (NoVerdict, SetupError):
            if any(event["type"] in ("gap", "user") for event in self._backlog):
                self._owe()
            raise

    async def examine(self, route: str, text: str, headers: Mapping[str, str]) -> dict[str, Any]:
        """Posts to a route that needs no session."""
        async with self._server.attempt(headers) as attempt:
            return await self._server.request(attempt, f"/v1/{route}", {"text": text})

    async def wait_for(self, approval: str, seconds: float) -> None:
        """Returns when the approval is no longer pending, or the time is up. It waits through an outage."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while (left := min(end - loop.time(), _LONGEST_POLL)) > 0:
            try:
                async with self._server.attempt(extra=left) as attempt:
                    reply = await self._server.request(attempt, f"/v1/approvals/{quote(approval, '')}?wait={left:.3f}")
                if reply.get("status") != "pending":
                    return
            except Refused:
                return
            except NoVerdict:
                await asyncio.sleep(min(1, end - loop.time()))

    def _ended(self, session: str | None) -> None:
        # Calls in parallel all learn that the session has ended. Only the first of them begins it again.
        if session == self.id:
            self.id = None
            self._backlog.append(gap_event("This session had ended, and what it saw is gone."))

    async def _post(self, attempt: Attempt, session: str, route: str, body: Any) -> dict[str, Any]:
        return await self._server.request(attempt, f"/v1/sessions/{quote(session, '')}/{route}", body)

    async def _catch_up(self, attempt: Attempt) -> str:
        async with self._lock:
            key = self._opening["key"]
            if self._owed.get(key, self._mark) is not self._mark:
                self._owed[key] = self._mark
                self._backlog.append(gap_event("An earlier turn went on while the guard could not be reached."))
            session = self.id or await self._open(attempt)
            root = self._trees.root_of(session)
            if self._trees.owed.get(root, self._mark) is not self._mark:
                self._trees.owed[root] = self._mark
                self._backlog.append(gap_event("A subagent went on while the guard could not be reached."))
            while self._backlog:
                # A gap has a route that no rate limit covers, so it goes first and alone.
                gaps = [event for event in self._backlog if event["type"] == "gap"]
                await self._deliver(attempt, session, gaps[:1] or self._backlog[:])
            self._kept_bytes = 0
            for owed, name in ((self._owed, key), (self._trees.owed, root)):
                if owed.get(name) is self._mark:
                    del owed[name]
            return session

    async def _open(self, attempt: Attempt) -> str:
        earlier, self._maybe_opened = self._maybe_opened, True
        try:
            reply = await self._server.request(attempt, "/v1/sessions", self._opening)
        except Refused as refusal:
            raise SetupError(f"Taintline could not open the session. {refusal}") from None
        except NoVerdict:
            self._maybe_opened = earlier or attempt.reply_lost
            raise
        session = reply.get("id")
        if not isinstance(session, str):
            raise NoVerdict("a reply that is not Taintline's")
        if "parent" in self._opening:
            self._trees.add(session, self._opening["parent"])
        if "mode" in reply:
            self._on_mode(reply["mode"] == "monitor", reply.get("policy"))
        # Our own earlier request may be what began the session that is now said to be resumed.
        self.resumed = bool(reply.get("resumed")) and not (earlier or attempt.reply_lost)
        if not self.resumed:
            self._backlog[:0] = self._if_new
        self.id, self._if_new = session, []
        return session

    async def _deliver(self, attempt: Attempt, session: str, events: list[Event]) -> None:
        [first, *others] = events
        try:
            if first["type"] == "gap":
                reply = await self._post(attempt, session, "gap", first)
            else:
                reply = await self._post(attempt, session, "events", {"events": events})
            if "ok" not in reply and "replies" not in reply:
                raise NoVerdict("a reply that is not Taintline's")
        except Refused as refusal:
            if _has_ended(refusal) or first["type"] == "gap":
                raise
            if others:
                for event in events:
                    await self._deliver(attempt, session, [event])
                return
            self._backlog.append(gap_event(f"A {first['type']} event was refused. {refusal}"))
            # A turn cannot be cut short for the model, as a result can. So the agent stops before the model reads it.
            if refusal.status == 413 and first["type"] == "user":
                self._backlog.remove(first)
                raise SetupError(f"Taintline could not take the user's turn. {refusal}") from None
        for event in events:
            self._backlog.remove(event)

    def _owe(self) -> None:
        """The conversation's next turn may reach another process, so the gap cannot wait for this one's next step."""
        self._owed.setdefault(self._opening["key"], self._mark)
        if "parent" in self._opening and any(event["type"] == "gap" for event in self._backlog):
            self._trees.owed.setdefault(self._trees.root_of(self._opening["parent"]), self._mark)
        if self._redelivery is None:
            self._redelivery = asyncio.create_task(self._redeliver(), context=contextvars.Context())
            _redeliveries.add(self._redelivery)
            self._redelivery.add_done_callback(_redeliveries.discard)

    async def _redeliver(self) -> None:
        loop = asyncio.get_running_loop()
        pause, end = _FIRST_PAUSE, loop.time() + _GIVE_UP_SECONDS
        await asyncio.sleep(pause)
        with contextlib.suppress(Refused, SetupError):
            while self._backlog and loop.time() < end:
                async with _turn(loop, self._server.url):
                    try:
                        await self.send(None, None, {})
                    except Refused:
                        raise
                    except NoVerdict:
                        pause = min(2 * pause, _LONGEST_PAUSE)
                        await asyncio.sleep(pause * random.uniform(0.5, 1))
        self._redelivery = None
