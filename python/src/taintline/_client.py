from typing import Unpack

from ._checks import Checks
from ._options import SessionOptions
from ._outage import Experience
from ._server import Server
from ._session import AsyncSession, Session


class BaseClient:
    def __init__(
        self, url: str | None = None, api_key: str | None = None, *, timeout: float = 5, monitor: bool = False
    ) -> None:
        """A client may be shared between threads and event loops, and needs no closing.

        Args:
            url: Defaults to `TAINTLINE_URL`, and then to a local server.
            api_key: An agent's key. Defaults to `TAINTLINE_API_KEY`.
            timeout: Seconds that one step may take, retries included.
            monitor: Assume monitor mode in an outage, until a reply has shown the policy's own mode.
        """
        self._server = Server(url, api_key, timeout)
        self._experience = Experience(monitor)

    def _checks(self, options: SessionOptions) -> Checks:
        return Checks(self._server, self._experience, options)


class Client(BaseClient):
    """A blocking client of a Taintline server."""

    def session(self, **options: Unpack[SessionOptions]) -> Session:
        """Begins a conversation, or goes on with the one that `key` names. Nothing is sent until its first step."""
        return Session(self._checks(options))


class AsyncClient(BaseClient):
    """An asyncio client of a Taintline server."""

    def session(self, **options: Unpack[SessionOptions]) -> AsyncSession:
        """Begins a conversation, or goes on with the one that `key` names. Nothing is sent until its first step."""
        return AsyncSession(self._checks(options))
