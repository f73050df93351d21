"""One span for each verdict, under whatever span is current. It holds no argument, result or answer."""

import contextlib
from collections.abc import Iterator
from typing import Any

from opentelemetry import trace
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from ._verdicts import CallVerdict, OutputVerdict, ResultVerdict

_tracer = trace.get_tracer("taintline")
_LOGFIRE_INFO, _LOGFIRE_WARNING = 9, 13


class VerdictSpan:
    def __init__(self, span: trace.Span, subject: str) -> None:
        self._span = span
        self._subject = subject
        # Trace context alone: the application's baggage is none of the server's business.
        self.headers: dict[str, str] = {}
        TraceContextTextMapPropagator().inject(self.headers, trace.set_span_in_context(span))

    def record(self, verdict: CallVerdict | ResultVerdict | OutputVerdict[Any]) -> None:
        grounds = verdict.reasons if isinstance(verdict, CallVerdict) else verdict.findings
        outcome = f"would {verdict.would}" if verdict.would else verdict.action
        is_routine = (verdict.would or verdict.action) in ("allow", "pass") and not verdict.unchecked
        self._span.set_attributes(
            {
                "taintline.action": verdict.action,
                "taintline.rules": sorted({each["rule"] for each in grounds}),
                "taintline.unchecked": verdict.unchecked,
                "logfire.msg": f"Taintline: {outcome} {self._subject}{' (unchecked)' if verdict.unchecked else ''}",
                "logfire.level_num": _LOGFIRE_INFO if is_routine else _LOGFIRE_WARNING,
            }
        )
        if verdict.would:
            self._span.set_attribute("taintline.would", verdict.would)
        if isinstance(verdict, CallVerdict) and verdict.reach:
            self._span.set_attribute("taintline.reach", verdict.reach)
            self._span.set_attribute("taintline.grants", sorted({grant.kind for grant in verdict.grants}))
        if isinstance(verdict, CallVerdict) and verdict.approval:
            self._span.set_attribute("taintline.approval.id", verdict.approval.id)


@contextlib.contextmanager
def verdict_span(kind: str, subject: str, tool: str | None = None) -> Iterator[VerdictSpan]:
    span = _tracer.start_span(f"taintline.{kind}", attributes={"gen_ai.tool.name": tool} if tool else None)
    try:
        yield VerdictSpan(span, subject)
    finally:
        span.end()
