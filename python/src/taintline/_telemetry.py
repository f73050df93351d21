"""One span for each decision, under whatever span is current. It holds no argument, result or answer."""

import contextlib
from collections.abc import Iterator
from typing import Any

from opentelemetry import trace
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from ._decisions import CallDecision, OutputDecision, ResultDecision

_tracer = trace.get_tracer("taintline")
_LOGFIRE_INFO, _LOGFIRE_WARNING = 9, 13


class DecisionSpan:
    def __init__(self, span: trace.Span, subject: str) -> None:
        self._span = span
        self._subject = subject
        # Trace context alone: the application's baggage is none of the server's business.
        self.headers: dict[str, str] = {}
        TraceContextTextMapPropagator().inject(self.headers, trace.set_span_in_context(span))

    def record(self, decision: CallDecision | ResultDecision | OutputDecision[Any]) -> None:
        grounds = decision.reasons if isinstance(decision, CallDecision) else decision.findings
        verdict = f"would {decision.would}" if decision.would else decision.action
        is_routine = (decision.would or decision.action) in ("allow", "pass") and not decision.unchecked
        self._span.set_attributes(
            {
                "taintline.action": decision.action,
                "taintline.rules": sorted({each["rule"] for each in grounds}),
                "taintline.unchecked": decision.unchecked,
                "logfire.msg": f"Taintline: {verdict} {self._subject}{' (unchecked)' if decision.unchecked else ''}",
                "logfire.level_num": _LOGFIRE_INFO if is_routine else _LOGFIRE_WARNING,
            }
        )
        if decision.would:
            self._span.set_attribute("taintline.would", decision.would)
        if isinstance(decision, CallDecision) and decision.approval:
            self._span.set_attribute("taintline.approval.id", decision.approval.id)


@contextlib.contextmanager
def decision_span(kind: str, subject: str, tool: str | None = None) -> Iterator[DecisionSpan]:
    span = _tracer.start_span(f"taintline.{kind}", attributes={"gen_ai.tool.name": tool} if tool else None)
    try:
        yield DecisionSpan(span, subject)
    finally:
        span.end()
