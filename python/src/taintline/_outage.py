"""What happens to a step that gets no verdict."""

import hashlib
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ._errors import NoVerdict, Refused, SetupError
from ._values import dumps
from ._verdicts import CallVerdict

logger = logging.getLogger("taintline")

WITHHELD_ANSWER = "(Taintline withheld this answer because it could not be checked.)"
_NOT_RUN = "This call did not run, because the security check for it could not be made. Tell the user."
# Whether an address is safe is for the server to say. Text with none of these has no address to judge.
_MARKUP = re.compile(r"[<\[]|//|www\.", re.IGNORECASE)
_MOST_READS = 10_000


@dataclass
class Experience:
    """What a client has learnt from the server, for all of its sessions."""

    assumes_monitoring: bool
    monitoring: dict[str | None, bool] = field(default_factory=dict)
    reads: dict[bytes, None] = field(default_factory=dict)
    owed: dict[str, object] = field(default_factory=dict)


class Fallback:
    def __init__(self, experience: Experience, opening: Mapping[str, Any], reads: frozenset[str]) -> None:
        self._experience = experience
        self._declared = reads
        self._policy = opening.get("policy")
        self._shared = opening.get("session_type") == "shared"
        self._standing = [opening.get(name) for name in ("policy", "session_type", "role", "owner", "parent")]
        self._stopped: set[bytes] = set()

    @property
    def monitoring(self) -> bool:
        return self._experience.monitoring.get(self._policy, self._experience.assumes_monitoring)

    def learn_mode(self, monitoring: bool) -> None:
        self._experience.monitoring[self._policy] = monitoring

    def learn_call(self, tool: str, args: Any, verdict: CallVerdict) -> None:
        """An effect holds for these arguments only: a shell's `ls` is a read, and its `rm` is not."""
        self.learn_mode(verdict.would is not None)
        reads, call = self._experience.reads, self._digest(tool, args)
        reads.pop(call, None)
        if verdict.action != "allow":
            self._stopped.add(call)
        elif verdict.effect == "read":
            self._stopped.discard(call)
            if len(reads) >= _MOST_READS:
                reads.clear()
            reads[call] = None

    def report(self, what: str, failure: Exception) -> None:
        """Logs a step that got no verdict. A fault in the set-up is raised, unless that would break monitor mode."""
        if not isinstance(failure, SetupError):
            logger.warning("Taintline did not check %s: %s", what, failure)
        elif self.monitoring:
            logger.error("Taintline did not check %s: %s", what, failure)
        else:
            raise failure

    def call(self, tool: str, sent: Any, args: dict[str, Any], failure: Exception) -> CallVerdict:
        is_outage = isinstance(failure, NoVerdict) and not isinstance(failure, Refused)
        if self.monitoring or (is_outage and self._is_read(tool, sent)):
            return CallVerdict(action="allow", allowed=True, args=args, message="This call may run.", unchecked=True)
        message = f"{_NOT_RUN} {failure}" if isinstance(failure, Refused) else _NOT_RUN
        return CallVerdict(action="block", allowed=False, args=args, message=message, unchecked=True)

    def answer(self, text: str) -> str:
        return text if self.monitoring or not (self._shared or _MARKUP.search(text)) else WITHHELD_ANSWER

    def _is_read(self, tool: str, args: Any) -> bool:
        call = self._digest(tool, args)
        return call not in self._stopped and (tool in self._declared or call in self._experience.reads)

    def _digest(self, tool: str, args: Any) -> bytes:
        return hashlib.sha256(dumps([self._standing, tool, args], sort_keys=True)).digest()
