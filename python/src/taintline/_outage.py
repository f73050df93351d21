"""What happens to a step that gets no verdict."""

import hashlib
import logging
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ._errors import NoVerdict, Refused, SetupError
from ._values import dumps
from ._verdicts import CallVerdict, ResultVerdict

logger = logging.getLogger("taintline")

WITHHELD_ANSWER = "(Taintline withheld this answer because it could not be checked.)"
_NOT_RUN = "This call did not run, because its security check is not available. Tell the user to try again later."
_UNFIT = "This call did not run, because its arguments could not be checked:"
_UNSEEN = "The tool ran, but Taintline withheld its result, because"
# Markup, an address, or an escape that could spell one.
_MAY_LINK = re.compile(
    r"\][(:]|<[a-z/!?]|.//|//.|www\.|mailto:|xmpp:|&(?:#\w+|colon|sol|bsol|period);|\\[/:.]", re.IGNORECASE
)
# A policy may be moved out of monitor mode while a client is idle.
_MONITOR_KNOWN_SECONDS = 60
_MOST_KNOWN = 10_000


class Trees:
    """A session and its children share their gaps, so whichever of them goes on first delivers one that is owed."""

    def __init__(self) -> None:
        self._roots: dict[str, str] = {}
        self.owed: dict[str, object] = {}
        """By root: the mark of the link that has a gap to deliver."""

    def root_of(self, session: str) -> str:
        return self._roots.get(session, session)

    def add(self, child: str, parent: str) -> None:
        self._roots[child] = self.root_of(parent)
        if len(self._roots) > _MOST_KNOWN:
            del self._roots[next(iter(self._roots))]


@dataclass
class Experience:
    """What a client was told and what it has learnt from the server, for all of its sessions."""

    assumes_monitoring: bool
    passes_unchecked: bool
    modes: dict[str | None, tuple[bool, float]] = field(default_factory=dict)
    """By policy: whether it monitors, and when the server said so."""
    reads: dict[bytes, None] = field(default_factory=dict)
    owed: dict[str, object] = field(default_factory=dict)
    trees: Trees = field(default_factory=Trees)


def _is_outage(failure: Exception) -> bool:
    return isinstance(failure, NoVerdict) and not isinstance(failure, Refused)


class Fallback:
    """test/sdk/outages.json holds this client and the TypeScript one to the same rules."""

    def __init__(self, experience: Experience, opening: Mapping[str, Any], reads: frozenset[str]) -> None:
        self._experience = experience
        self._declared = reads
        # A child has its parent's policy, which only the server can name.
        self._policy: str | None = None if "parent" in opening else opening.get("policy", "default")
        self._shared = opening.get("session_type") == "shared"
        self._owner = opening.get("owner")
        self._standing = [opening.get(name) for name in ("role", "owner", "parent", "mcp_servers")]
        self._stopped: set[bytes] = set()

    @property
    def monitoring(self) -> bool:
        monitors, at = self._experience.modes.get(self._policy, (True, 0))
        return monitors and (time.time() < at + _MONITOR_KNOWN_SECONDS or self._experience.assumes_monitoring)

    def learn_mode(self, monitoring: bool, policy: str | None = None) -> None:
        """A session that is resumed by its key has the policy that it began with."""
        self._policy = policy or self._policy
        self._experience.modes[self._policy] = (monitoring, time.time())

    def learn_speaker(self, speaker: str | None) -> None:
        self._shared |= speaker not in (None, self._owner)

    def learn_call(self, tool: str, args: Any, verdict: CallVerdict) -> None:
        """An effect holds for these arguments only: a shell's `ls` is a read, and its `rm` is not."""
        self.learn_mode(verdict.would is not None)
        reads, call = self._experience.reads, self._digest(tool, args)
        reads.pop(call, None)
        if (verdict.would or verdict.action) != "allow":
            self._stopped.add(call)
        elif verdict.effect == "read":
            self._stopped.discard(call)
            if len(reads) >= _MOST_KNOWN:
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
        if self.monitoring or (_is_outage(failure) and self._is_read(tool, sent)):
            return CallVerdict(action="allow", allowed=True, args=args, message="This call may run.", unchecked=True)
        message = _NOT_RUN if _is_outage(failure) else f"{_UNFIT} {failure}"
        return CallVerdict(action="block", allowed=False, args=args, message=message, unchecked=True)

    def result(self, result: Any, failure: Exception) -> ResultVerdict:
        """A result's author can cause a refusal at will, so no setting lets such a result pass."""
        if self.monitoring or (_is_outage(failure) and self._experience.passes_unchecked):
            return ResultVerdict(action="pass", result=result, unchecked=True)
        cause = "its security check is not available" if _is_outage(failure) else "it could not be read"
        return ResultVerdict(action="withhold", result=f"{_UNSEEN} {cause}. Tell the user.", unchecked=True)

    def answer(self, text: str) -> str:
        """No address can be judged, so all go. Where outsiders read the answer, any line of it may hold a secret."""
        if self.monitoring:
            return text
        if self._shared:
            return WITHHELD_ANSWER
        return re.sub(r"[!-~]+", lambda word: "(link removed)" if _MAY_LINK.search(word[0]) else word[0], text)

    def _is_read(self, tool: str, args: Any) -> bool:
        call = self._digest(tool, args)
        return call not in self._stopped and (tool in self._declared or call in self._experience.reads)

    def _digest(self, tool: str, args: Any) -> bytes:
        return hashlib.sha256(dumps([self._policy, self._shared, self._standing, tool, args], sort_keys=True)).digest()
