from typing import Literal, Unpack

from ._checks import Checks
from ._errors import SetupError
from ._options import SessionOptions
from ._outage import Experience
from ._server import Server
from ._session import AsyncSession, Session


class BaseClient:
    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        timeout: float = 5,
        monitor: bool = False,
        unchecked_results: Literal["withhold", "pass"] = "withhold",
    ) -> None:
        """A client may be shared between threads and event loops, and needs no closing.

        Args:
            url: Defaults to `TAINTLINE_URL`, and then to a local server.
            api_key: An agent's key. Defaults to `TAINTLINE_API_KEY`.
            timeout: Seconds that one step may take, retries included.
            monitor: Assume monitor mode in an outage, unless the server has said otherwise.
            unchecked_results: With `pass`, the model reads a result uncut while the server is out of reach.
        """
        if unchecked_results not in ("withhold", "pass"):
            raise SetupError('unchecked_results must be "withhold" or "pass".')
        self._server = Server(url, api_key, timeout)
        self._experience = Experience(monitor, passes_unchecked=unchecked_results == "pass")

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
