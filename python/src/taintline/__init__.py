"""Taintline's Python client. The adapters are in `taintline.pydantic_ai` and `taintline.agentdojo`."""

from ._client import AsyncClient, Client
from ._errors import SetupError
from ._guard import guard
from ._options import SessionOptions
from ._session import AsyncSession, Session
from ._verdicts import Approval, CallVerdict, Grant, OutputVerdict, ResultVerdict

__all__ = [
    "Approval",
    "AsyncClient",
    "AsyncSession",
    "CallVerdict",
    "Client",
    "Grant",
    "OutputVerdict",
    "ResultVerdict",
    "Session",
    "SessionOptions",
    "SetupError",
    "guard",
]
