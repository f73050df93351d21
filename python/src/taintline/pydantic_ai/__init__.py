"""Taintline as a Pydantic AI capability: `Agent(..., capabilities=[Taintline()])`."""

from ._capability import Taintline

__all__ = ["Taintline"]
