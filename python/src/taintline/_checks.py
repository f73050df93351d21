"""A session's operations, written once for `Session` and `AsyncSession`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from ._errors import NoVerdict, Refused, SetupError
from ._link import Event, Link, gap_event
from ._options import SessionOptions, Trust
from ._outage import Experience, Fallback
from ._parts import PAST_LIMITS, Parts, fits_one_part
from ._replies import read_call, read_outputs, read_result, read_seam
from ._server import Server
from ._steps import Steps, network
from ._telemetry import verdict_span
from ._values import dumps, graft, map_texts, plain, texts_in
from ._verdicts import CallVerdict, OutputVerdict, ResultVerdict

T = TypeVar("T")

_FAILURES = (NoVerdict, SetupError)
_BATCH = 1000
# The rule that finds the markers in a result that has been cut already.
_OWN_MARKER = "markup.forged_marker"
_REPEATED = "This call was allowed before under the same id, so it was not run again."


def _snapshot(value: Any, *, argument: bool = False, result: bool = False) -> Any:
    try:
        json = plain(value, argument=argument, result=result)
        dumps(json)
    except Exception as error:  # Reading a value runs its own code, which may raise anything.
        raise Refused(400, f"It cannot be read as JSON ({type(error).__name__}).") from None
    return json


class Checks:
    def __init__(self, server: Server, experience: Experience, options: SessionOptions) -> None:
        reads = options.get("reads", ())
        if isinstance(reads, str):
            raise SetupError("reads must be a list of tool names.")
        if unknown := options.keys() - SessionOptions.__annotations__.keys():
            raise SetupError(f"A session has no option {', '.join(sorted(unknown))}.")
        opening = plain({name: value for name, value in options.items() if name != "reads" and value is not None})
        self.fallback = Fallback(experience, opening, frozenset(reads))
        self.link = Link(server, opening, experience.owed, experience.trees, self.fallback.learn_mode)
        # By call id: the arguments that the caller was told to run, until their result is in.
        self._running: dict[str, list[tuple[str, Any]]] = {}

    def open(self) -> Steps[str | None]:
        """Opens the session now, not at its first step, and gives its id. In an outage there may be none yet."""
        try:
            yield from network(self.link.send(None, None, {}))
        except _FAILURES as failure:
            self.fallback.report("the conversation so far", failure)
        return self.link.id

    def message(self, text: str, *, trust: Trust | None = None, speaker: str | None = None) -> Steps[None]:
        """Reports a later user turn."""
        self.fallback.learn_speaker(speaker)
        yield from self._tell({"type": "user", "text": text, "trust": trust, "speaker": speaker})

    def tools(self, tools: Sequence[Mapping[str, Any]]) -> Steps[None]:
        """Reports the whole list of tools, as MCP definitions, when it changes."""
        yield from network(self.link.describe(tools=plain(tools)))
        yield from self.open()

    def gap(self, reason: str, *, tool: str | None = None) -> Steps[None]:
        """Reports that the model saw something that Taintline did not. Side effects then need approval."""
        yield from self._tell(gap_event(reason, tool))

    def check_call(
        self, tool: str, args: Mapping[str, Any], *, call_id: str | None = None, wait: float = 0
    ) -> Steps[CallVerdict]:
        """Asks whether a call may run. If a person must approve it, waits up to `wait` seconds for the answer."""
        given, sent = dict(args), None
        with verdict_span("tool_call", tool, tool) as span:
            try:
                sent = _snapshot(given, argument=True)
                verdict = yield from self._ask(tool, sent, call_id, span.headers)
                if verdict.action == "approve" and verdict.approval and wait > 0:
                    yield from network(self.link.wait_for(verdict.approval.id, wait))
                    verdict = yield from self._ask(tool, sent, call_id, span.headers)
                # Also undoes any change that was made to the arguments while they were being checked.
                verdict = replace(verdict, args=graft(given, verdict.args, argument=True))
            except _FAILURES as failure:
                self.fallback.report(f"a call to {tool!r}", failure)
                verdict = self.fallback.call(tool, sent, given, failure)
            span.record(verdict)
        return verdict

    def check_result(
        self,
        tool: str,
        result: Any,
        *,
        call_id: str | None = None,
        args: Mapping[str, Any] | None = None,
        is_error: bool = False,
    ) -> Steps[ResultVerdict]:
        """Checks what a tool returned, or the text of its error, before the model sees it."""
        self._running.pop(call_id or "", None)
        with verdict_span("tool_result", f"the result of {tool}", tool) as span:
            body: Event = {"type": "tool_result", "tool": tool, "call_id": call_id, "is_error": is_error}
            try:
                body |= {"result": _snapshot(result, result=True), "args": _snapshot(args, argument=True)}
                verdict = yield from self._in_parts(body, span.headers)
                if verdict.action != "withhold":
                    safe = result if verdict.action == "pass" else graft(result, verdict.result, result=True)
                    verdict = replace(verdict, result=safe)
                if verdict.unchecked:
                    self.fallback.report(f"all of the result of {tool!r}", NoVerdict(PAST_LIMITS))
                if verdict.unchecked and verdict.action == "pass":
                    yield from network(self.link.missed(tool, None))
            except _FAILURES as failure:
                # Even with no content it ends its call.
                late = body if fits_one_part(body.get("result")) else {**body, "result": None}
                yield from network(self.link.missed(tool, None if isinstance(failure, Refused) else late))
                self.fallback.report(f"the result of {tool!r}", failure)
                verdict = self.fallback.result(result, failure)
            span.record(verdict)
        return verdict

    def check_output(self, output: T) -> Steps[OutputVerdict[T]]:
        """Filters an answer before the user sees it: a text, or every string in a structured value."""
        json = plain(output)
        texts = {text: text for text in texts_in(json)}
        with verdict_span("output", "the answer") as span:
            replies: list[dict[str, Any]] = []
            try:
                events = [{"type": "output", "text": text} for text in texts]
                for start in range(0, len(events), _BATCH):
                    batch = events[start : start + _BATCH]
                    reply, _ = yield from network(self.link.send("events", {"events": batch}, span.headers))
                    replies += read_outputs(reply, len(batch))
                    self.fallback.learn_mode("would" in replies[0])
            except _FAILURES as failure:
                self.fallback.report("the answer", failure)
            safe = {text: reply["text"] for text, reply in zip(texts, replies, strict=False)}
            safe |= {text: self.fallback.answer(text) for text in texts if text not in safe}
            would = {reply.get("would") for reply in replies}
            verdict = OutputVerdict(
                action="pass" if safe == texts else "redact",
                output=output if safe == texts else graft(output, map_texts(json, safe.__getitem__)),
                findings=[finding for reply in replies for finding in reply.get("findings", ())],
                would="redact" if "redact" in would else "pass" if "pass" in would else None,
                unchecked=len(replies) < len(texts),
            )
            span.record(verdict)
        return verdict

    def looks_clean(self, value: Any) -> Steps[bool]:
        """Whether a value holds no injection, with no report to the session. False if that cannot be told."""

        def scan(part: Any, _more: bool) -> Steps[ResultVerdict]:
            reply = yield from network(self.link.examine("scan", "\n\n".join(texts_in(part)), {}))
            findings = reply.get("findings")
            is_clean = isinstance(findings, list) and all(each["rule"] == _OWN_MARKER for each in findings)
            return ResultVerdict(action="pass" if is_clean else "withhold", result=part)

        try:
            verdict = yield from Parts(scan, partial(self._find_seam, {})).whole(_snapshot(value, result=True))
        except _FAILURES as failure:
            self.fallback.report("a history", failure)
            return False
        return verdict.action == "pass"

    def _in_parts(self, body: Event, headers: Mapping[str, str]) -> Steps[ResultVerdict]:
        """Each part has a deadline of its own."""

        def report(part: Any, more: bool) -> Steps[ResultVerdict]:
            event = {**body, "result": part} | ({"more": True} if more else {})
            reply, _ = yield from network(self.link.send("tool-result", event, headers))
            verdict = read_result(reply)
            self.fallback.learn_mode(verdict.would is not None)
            return verdict

        return Parts(report, partial(self._find_seam, headers)).whole(body["result"])

    def _find_seam(self, headers: Mapping[str, str], text: str) -> Steps[tuple[str, str]]:
        return read_seam((yield from network(self.link.examine("seam", text, headers))), text)

    def _tell(self, event: Event) -> Steps[None]:
        yield from network(self.link.note([event]))
        yield from self.open()

    def _ask(self, tool: str, args: Any, call_id: str | None, headers: Mapping[str, str]) -> Steps[CallVerdict]:
        body = {"tool": tool, "args": args, "call_id": call_id}
        reply, reply_lost = yield from network(self.link.send("tool-call", body, headers))
        verdict = read_call(reply, args)
        self.fallback.learn_call(tool, args, verdict)
        if not verdict.allowed or call_id is None or verdict.would:
            return verdict
        running = self._running.setdefault(call_id, [])
        # After a lost reply, the first `allow` that the server remembers is one that nobody received.
        if verdict.repeat and (not reply_lost or (tool, args) in running):
            return replace(verdict, allowed=False, message=_REPEATED)
        running.append((tool, args))
        return replace(verdict, repeat=False)
