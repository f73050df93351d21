"""What stands around a part of a result. The part is sent inside it, so that it is read as in its place."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ._media import Member, encoded_in, from_base64, holds_text, to_base64
from ._values import dumps, loads

_LONGEST_CONTEXT = 1000
_LONGEST_LABEL = 256


@dataclass(frozen=True)
class Layer:
    wrap: Callable[[Any], Any]
    unwrap: Callable[[Any], Any]
    """Gives `None` if a cut has changed the layer itself."""
    steps: tuple[str, str] | None = None
    """The step to the part, in what is sent and in the whole result. An encoding has none."""
    member: Member | None = None


def item_layer(index: int) -> Layer:
    return Layer(lambda part: [part], lambda safe: safe[0] if isinstance(safe, list) else None, ("0", str(index)))


def labels_of(members: dict[str, Any]) -> dict[str, Any]:
    """The short members beside a long one say what it is, and who wrote it."""
    labels, room = {}, _LONGEST_CONTEXT
    for key, value in members.items():
        if isinstance(value, str | int) and (size := len(key) + len(str(value))) <= min(room, _LONGEST_LABEL):
            labels[key] = value
            room -= size + 2
    return labels


def member_layer(labels: dict[str, Any], key: str) -> Layer:
    def unwrap(safe: Any) -> Any:
        return safe.get(key) if isinstance(safe, dict) else None

    return Layer(lambda part: {**labels, key: part}, unwrap, (key, key), (labels, key))


def _each_key_once(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(unique := dict(members)) < len(members):
        raise ValueError("a model would read the member that a repeated key hides")
    return unique


def _json_in(text: Any) -> Any:
    try:
        return loads(text, _each_key_once) if isinstance(text, str) and re.match(r"\s*[\[{]", text) else None
    except (ValueError, ArithmeticError, RecursionError):
        return None


def _text_in(value: Any) -> str | None:
    encoded = encoded_in(value) if isinstance(value, str) else None
    return from_base64(encoded[1]).decode(errors="replace") if encoded else None


def decode(text: str, member: Member | None) -> tuple[Any, Layer] | None:
    """What a long string holds in JSON or in base64. Parts of that stay valid, where pieces of the string would not."""
    if (json := _json_in(text)) is not None:
        return json, Layer(lambda part: dumps(part).decode(), _json_in)
    if not (encoded := encoded_in(text)) or not holds_text(*encoded, member):
        return None
    prefix = encoded[0]
    return _text_in(text), Layer(lambda part: prefix + to_base64(str(part)), _text_in)


def path_through(layers: Sequence[Layer], side: int) -> str:
    """The JSON Pointer through these layers, as far as the first encoding."""
    steps = itertools.takewhile(bool, (layer.steps for layer in layers))
    return "".join("/" + each[side].replace("~", "~0").replace("/", "~1") for each in steps if each)
