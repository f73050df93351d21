"""Between the caller's values and JSON, with every digit kept."""

import contextlib
import copy
import dataclasses
import itertools
import math
from collections.abc import AsyncIterable, Awaitable, Callable, Iterator, Mapping, MappingView
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any

import simplejson

from ._media import Member, bytes_as_text, without_media

_LISTS = (list, tuple, set, frozenset, MappingView)


def dumps(value: Any, *, sort_keys: bool = False) -> bytes:
    # A lone surrogate has no UTF-8 form, and its backslash escape is the JSON for it.
    text = simplejson.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=sort_keys)
    return text.encode(errors="backslashreplace")


def _number(digits: str) -> float | Decimal:
    value = float(digits)
    return value if repr(value) == digits else Decimal(digits)


def loads(text: str | bytes, make_object: Callable[[list[tuple[str, Any]]], Any] | None = None) -> Any:
    return simplejson.loads(text, parse_float=_number, object_pairs_hook=make_object)


def fields_of(value: Any) -> dict[str, Any] | None:
    """The members of a dataclass or a pydantic model. Excluded ones count, since `str` shows them to a model."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    computed = getattr(type(value), "model_computed_fields", None)
    if computed is None:
        return None
    return {**dict(value), **{name: getattr(value, name) for name in computed}}


def _has_own_text(value: Any) -> bool:
    return not getattr(type(value).__str__, "__module__", "builtins").startswith(("builtins", "pydantic."))


def _keyed(mapping: Mapping[Any, Any]) -> dict[str, Any]:
    """Each key under its name in JSON. Two that would share one, such as `1` and `"1"`, are both kept."""
    names: dict[str, Any] = {}
    for key in mapping:
        name = str(key.value if isinstance(key, Enum) else key)
        while name in names:
            name += "_"
        names[name] = key
    return names


def plain(value: Any, *, argument: bool = False, result: bool = False, member: Member | None = None) -> Any:
    """A copy made of JSON's types: what a model can be shown of a value, or what a tool gets as an `argument`.

    In a `result`, a short stand-in takes the place of each image and sound. Raises ValueError or RecursionError for a
    value that cannot be read without using it up, or that has no end.
    """
    if isinstance(value, Enum):
        return plain(value.value, argument=argument)
    if isinstance(value, float | Decimal):
        return value if (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)) else str(value)
    if isinstance(value, str):
        return without_media(value, member) if result else value
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes_as_text(bytes(value), member) if result else bytes(value).decode(errors="replace")
    if isinstance(value, Mapping):
        return {
            name: plain(value[key], argument=argument, result=result, member=(value, name))
            for name, key in _keyed(value).items()
        }
    if isinstance(value, _LISTS):
        return [plain(item, argument=argument, result=result) for item in value]  # type: ignore[union-attr]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Iterator | AsyncIterable | Awaitable):
        raise ValueError("it cannot be read without using it up")
    if argument and hasattr(value, "get_secret_value"):
        return plain(value.get_secret_value(), argument=True)
    fields = fields_of(value)
    if fields is None:
        return str(value)
    if not argument and _has_own_text(value):
        fields["__str__"] = str(value)
    return plain(fields, argument=argument, result=result)


def map_texts(json: Any, change: Callable[[str], str]) -> Any:
    if isinstance(json, dict):
        return {change(key): map_texts(item, change) for key, item in json.items()}
    if isinstance(json, list):
        return [map_texts(item, change) for item in json]
    return change(json) if isinstance(json, str) else json


def texts_in(json: Any) -> Iterator[str]:
    """Every key and string."""
    if isinstance(json, str):
        yield json
    elif isinstance(json, dict | list):
        for item in json.items() if isinstance(json, dict) else json:
            yield from texts_in(list(item) if isinstance(item, tuple) else item)


def _rebuild(value: Any, wanted: Any, part: Callable[[Any, Any, Member | None], Any]) -> Iterator[Any]:
    """Ways to give `wanted` with the caller's own parts in it, the most like `value` first."""
    if isinstance(value, bytes | bytearray) and isinstance(wanted, str):
        yield type(value)(wanted.encode(errors="replace"))
    elif isinstance(value, list | tuple | set | frozenset) and isinstance(wanted, list):
        items = [part(item, json, None) for item, json in zip(value, wanted, strict=False)]
        with contextlib.suppress(TypeError):
            yield getattr(type(value), "_make", type(value))(items)
        yield items
    elif isinstance(wanted, dict) and (members := value if isinstance(value, Mapping) else fields_of(value)):
        keys = _keyed(members)
        parts = {
            keys.get(name, name): part(members[keys[name]], json, (members, name)) if name in keys else json
            for name, json in wanted.items()
        }
        if members is not value:
            with contextlib.suppress(AttributeError, KeyError, TypeError):
                rebuilt = copy.copy(value)
                for name in members.keys() & vars(rebuilt).keys() if hasattr(rebuilt, "__dict__") else members:
                    object.__setattr__(rebuilt, name, parts[name])
                yield rebuilt
        yield parts


def graft(value: Any, wanted: Any, *, argument: bool = False, result: bool = False) -> Any:
    """`value` changed to read as the JSON `wanted`. Untouched parts are the same objects, and `value` is left as it is.

    A part keeps its type only if it then reads exactly as wanted, so that no hidden copy of a cut text survives.
    """

    def part(own: Any, json: Any, member: Member | None) -> Any:
        text = dumps(json, sort_keys=True)
        for each in itertools.chain([own], _rebuild(own, json, part)):
            with contextlib.suppress(AttributeError, KeyError, TypeError, ValueError, RecursionError):
                if dumps(plain(each, argument=argument, result=result, member=member), sort_keys=True) == text:
                    return each
        return json

    return part(value, wanted, None)
