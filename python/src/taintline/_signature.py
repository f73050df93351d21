"""A plain function as a tool: its definition, and its arguments by name."""

import inspect
from collections.abc import Callable, Collection
from typing import Any

from ._errors import SetupError

_JSON_TYPES = {"str": "string", "int": "integer", "float": "number", "Decimal": "number", "bool": "boolean"}


def _schema(parameter: inspect.Parameter) -> dict[str, str]:
    # Under `from __future__ import annotations`, an annotation is already its name.
    name = getattr(parameter.annotation, "__name__", parameter.annotation)
    return {"type": _JSON_TYPES[name]} if isinstance(name, str) and name in _JSON_TYPES else {}


class ToolSignature:
    def __init__(self, function: Callable[..., Any], name: str | None, ignore: Collection[str]) -> None:
        self.name = name or function.__name__
        self._signature = inspect.signature(function)
        parameters = self._signature.parameters
        if isinstance(ignore, str) or not parameters.keys() >= set(ignore):
            raise SetupError(f"ignore must be a list of parameters of {self.name}.")
        self._ignored = {*ignore, *({"self", "cls"} & set(list(parameters)[:1]))}
        named = (each for each in parameters.values() if each.kind is not each.VAR_KEYWORD)
        properties = {each.name: _schema(each) for each in named if each.name not in self._ignored}
        self.definition = {
            "name": self.name,
            "description": inspect.getdoc(function),
            "inputSchema": {"type": "object", "properties": properties},
        }

    def arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        """What the model chose. The members of `**kwargs` stand by their own names, as the model wrote them."""
        self._signature.bind(*args, **kwargs)
        positional = self._signature.bind_partial(*args).arguments
        if twice := positional.keys() & kwargs.keys():
            raise TypeError(f"{self.name}() got two values for {', '.join(twice)}")
        return {name: value for name, value in {**positional, **kwargs}.items() if name not in self._ignored}

    def with_arguments(
        self, args: tuple[Any, ...], kwargs: dict[str, Any], checked: dict[str, Any]
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """The same call with the checked values, each passed as it was: by position or by keyword."""
        positional = self._signature.bind_partial(*args)
        positional.arguments.update({name: checked[name] for name in positional.arguments.keys() & checked.keys()})
        return positional.args, {name: checked.get(name, value) for name, value in kwargs.items()}
