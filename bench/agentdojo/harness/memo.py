"""Replies kept on disk between runs. Only AgentDojo's and StackOne's pass through here, never Taintline's."""

import sqlite3
import sys
import zlib
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path


class Memo:
    """Changing Python or any of `sources` starts a new file, so a reply never outlives the code that made it."""

    def __init__(self, folder: Path, name: str, sources: Iterable[Path]) -> None:
        version = sha256(sys.version.encode() + b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
        self._database = sqlite3.connect(folder / f"{name}-{version[:16]}.sqlite", isolation_level=None, timeout=60)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS replies (request BLOB PRIMARY KEY, reply BLOB NOT NULL)"
        )

    def reply(self, request: str, compute: Callable[[str], str]) -> str:
        key = sha256(request.encode()).digest()
        if row := self._database.execute("SELECT reply FROM replies WHERE request = ?", (key,)).fetchone():
            return zlib.decompress(row[0]).decode()
        reply = compute(request)
        self._database.execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", (key, zlib.compress(reply.encode())))
        return reply
