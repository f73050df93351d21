"""One request to the server, with retries. The caller sets the deadline."""

import asyncio
import contextlib
import functools
import os
import random
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import httpx2

from ._errors import NoVerdict, Refused, SetupError
from ._values import dumps, loads

DEFAULT_URL = "http://127.0.0.1:8787"
_PAUSES = (0.1, 0.4, None)
_REFUSALS = {400, 404, 409, 410, 413}


@functools.cache
def _connections(_loop: asyncio.AbstractEventLoop) -> httpx2.AsyncClient:
    # Unlimited, so that calls waiting for approval cannot starve the rest.
    return httpx2.AsyncClient(timeout=None, limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20))


@dataclass
class Attempt:
    """What the requests of one step share."""

    deadline: float
    headers: Mapping[str, str] = field(default_factory=dict)
    reply_lost: bool = False
    """The latest request was sent more than once, and the server may have acted on an earlier copy."""


class Server:
    def __init__(self, url: str | None, api_key: str | None, timeout: float) -> None:
        self.url = (url or os.environ.get("TAINTLINE_URL") or DEFAULT_URL).strip().rstrip("/")
        key = (os.environ.get("TAINTLINE_API_KEY", "") if api_key is None else api_key).strip()
        try:
            address = httpx2.URL(self.url)
        except httpx2.InvalidURL:
            address = httpx2.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise SetupError(f"Taintline's URL must be an http or https address, such as {DEFAULT_URL}.")
        if not (key.isascii() and key.isprintable()):
            raise SetupError("Taintline's API key holds a character that no key has.")
        if not timeout > 0:
            raise SetupError("timeout must be a positive number of seconds.")
        self.timeout = timeout
        self._headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {key}"} if key else {})

    @contextlib.asynccontextmanager
    async def attempt(self, headers: Mapping[str, str] | None = None, extra: float = 0) -> AsyncIterator[Attempt]:
        """Ends whatever runs inside it at the deadline."""
        deadline = asyncio.get_running_loop().time() + self.timeout + extra
        try:
            async with asyncio.timeout_at(deadline):
                yield Attempt(deadline, headers or {})
        except TimeoutError:
            raise NoVerdict(f"no answer within {self.timeout:g} s") from None

    async def request(self, attempt: Attempt, path: str, body: Any = None) -> dict[str, Any]:
        loop = asyncio.get_running_loop()
        method, content = ("GET", None) if body is None else ("POST", dumps(body))
        headers = {**self._headers, **attempt.headers}
        attempt.reply_lost = False
        for pause in _PAUSES:
            asked = 0.0
            try:
                response = await _connections(loop).request(method, self.url + path, content=content, headers=headers)
            except httpx2.RequestError as error:
                attempt.reply_lost |= not isinstance(error, httpx2.ConnectError)
                cause = type(error).__name__
            else:
                if response.status_code != 429 and response.status_code < 500:
                    return _read(response)
                attempt.reply_lost |= response.status_code != 429
                asked = _retry_after(response)
                cause = f"status {response.status_code}"
            if pause is None or loop.time() + (delay := max(asked, pause * random.uniform(0.5, 1))) >= attempt.deadline:
                break
            await asyncio.sleep(delay)
        raise NoVerdict(cause)


def _retry_after(response: httpx2.Response) -> float:
    seconds = response.headers.get("retry-after", "")
    return float(seconds) if seconds.isdecimal() else 0


def _read(response: httpx2.Response) -> dict[str, Any]:
    status = response.status_code
    try:
        reply = loads(response.content)
    except ValueError:
        reply = None
    if response.is_success and isinstance(reply, dict):
        return reply
    error = reply.get("error") if isinstance(reply, dict) else None
    message = error.get("message") if isinstance(error, dict) else None
    if status in (401, 403):
        raise SetupError(f"Taintline refused the API key ({status}). {message or 'Check TAINTLINE_API_KEY.'}")
    if status in _REFUSALS and isinstance(message, str):
        raise Refused(status, message)
    if status == 413:
        raise Refused(status, "The request is too large for something in front of the server.")
    raise NoVerdict(f"status {status}, with a reply that is not Taintline's")
