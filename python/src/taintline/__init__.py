"""Taintline's Python client. The adapters are in `taintline.pydantic_ai` and `taintline.agentdojo`."""

from ._client import AsyncClient, Client
from ._decisions import Approval, CallDecision, OutputDecision, ResultDecision
from ._errors import ConfigurationError
from ._guard import guard
from ._options import SessionOptions
from ._session import AsyncSession, Session

__all__ = [
    "Approval",
    "AsyncClient",
    "AsyncSession",
    "CallDecision",
    "Client",
    "ConfigurationError",
    "OutputDecision",
    "ResultDecision",
    "Session",
    "SessionOptions",
    "guard",
]
