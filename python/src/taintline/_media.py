"""Tells images and sounds, which are never uploaded, from files that a model is given as text."""

import base64
import re
from collections.abc import Mapping
from typing import Any, Literal

Member = tuple[Mapping[str, Any], str]
"""The object that a value is a member of, and its key there."""
Kind = Literal["text", "binary"]

# The server lists these as not inspected, and never changes them.
_BINARY_URL = "data:application/octet-stream;base64,"
_NO_BYTES = "AAAA"
# Anything shorter could be an account number or a code under a false name.
_SHORTEST_MEDIA = 64
# A file is told from text by this many bytes of its start.
_HEAD = 3072

_DATA_URL = re.compile(r"data:([\w.+-]{1,40}/[\w.+-]{1,80});base64,", re.ASCII)
# Short lines could be words.
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/=\r\n]|\n[^\n]{0,59}\n|=[^=\r\n]")
_TYPE_KEYS = ("mimeType", "mime_type", "mediaType", "media_type")
_TEXT_TYPE = re.compile(r"^text/|[/+-](?:json|xml|yaml|toml|javascript)\b", re.IGNORECASE)
_MEDIA_BLOCK = re.compile(r"(?:input_)?(?:image|audio|video)|base64$")
# PNG, JPEG, GIF, WebP and WAV, MP3, Ogg, FLAC, and MP4 with its kin.
_SIGNATURE = re.compile(rb"\x89PNG|\xff[\xd8\xf2\xf3\xfb]|GIF8|RIFF|ID3|OggS|fLaC|.{4}ftyp", re.DOTALL)
_CONTROLS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd"
_UNREADABLE = re.compile(f"[{_CONTROLS}]")
_PRINTABLE_RUN = re.compile(f"[^{_CONTROLS}]{{16,}}")


def encoded_in(text: str) -> tuple[str, str] | None:
    """The start of a data URL, if there is one, and the base64 that is all the rest."""
    prefix = url[0] if (url := _DATA_URL.match(text)) else ""
    payload = text[len(prefix) :]
    return None if not payload or _NOT_BASE64.search(payload) else (prefix, payload)


def from_base64(payload: str) -> bytes:
    digits = re.sub(r"[\s=]", "", payload)
    return base64.b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")


def to_base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="replace")).decode()


def _head_of(payload: str) -> bytes:
    return from_base64(payload[: _HEAD // 3 * 4])


def _reads_as_text(data: bytes) -> bool:
    """A few stray bytes are forgiven, since a model would read past them."""
    text = data[:_HEAD].decode(errors="replace")
    return len(_UNREADABLE.findall(text)) <= len(text) / 20


def _declared_kind(member: Member | None, prefix: str = "") -> Kind | None:
    """What a value's surroundings say that it is, if they call it a file."""
    parent, key = member or ({}, "")
    if not prefix and key not in ("blob", "data", "base64", "image"):
        return None
    for label in (prefix.removeprefix("data:"), *map(parent.get, _TYPE_KEYS)):
        if label and isinstance(label, str):
            return "text" if _TEXT_TYPE.search(label) else "binary"
    block = parent.get("type")
    return "binary" if key == "blob" or (isinstance(block, str) and _MEDIA_BLOCK.match(block)) else None


def _is_media(data: bytes, declared: Kind | None) -> bool:
    """A label alone proves nothing."""
    return declared != "text" and not _reads_as_text(data) and (declared == "binary" or bool(_SIGNATURE.match(data)))


def holds_text(prefix: str, payload: str, member: Member | None) -> bool:
    return _declared_kind(member, prefix) == "text" or _reads_as_text(_head_of(payload))


def without_media(text: str, member: Member | None) -> str:
    if len(text) < _SHORTEST_MEDIA or not (encoded := encoded_in(text)):
        return text
    prefix, payload = encoded
    is_media = _is_media(_head_of(payload), _declared_kind(member, prefix))
    return (prefix or _BINARY_URL) + _NO_BYTES if is_media else text


def is_text_file(data: bytes, media_type: str) -> bool:
    return _declared_kind(({"media_type": media_type}, "data")) == "text" or _reads_as_text(data)


def bytes_as_text(data: bytes, member: Member | None) -> str:
    """Of a binary file that is not known to be media, the words are read."""
    declared = _declared_kind(member)
    if _is_media(data, declared):
        return _BINARY_URL + _NO_BYTES
    text = data.decode(errors="replace")
    if declared == "text" or _reads_as_text(data):
        return text
    return _BINARY_URL + (to_base64("\n".join(_PRINTABLE_RUN.findall(text))) or _NO_BYTES)
