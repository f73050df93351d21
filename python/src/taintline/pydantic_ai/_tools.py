"""Checks the calls of one run, and what comes of them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_ai import RunContext
from pydantic_ai.exceptions import (
    ApprovalRequired,
    ModelRetry,
    SkipToolExecution,
    ToolFailed,
    ToolFailedError,
    ToolRetryError,
)
from pydantic_ai.messages import ToolCallPart, ToolReturnPart
from pydantic_ai.tools import ToolDefinition

from .._session import AsyncSession
from .._values import fields_of, graft, plain
from .._verdicts import ResultVerdict
from ._results import Shown

Handler = Callable[[Any], Awaitable[Any]]


class _NotRun(SkipToolExecution):
    """Its result is Taintline's own message, which needs no check."""


class ToolGuard:
    defers = False
    defers_again = False
    """Whether a call that was resumed before anybody answered can pause once more."""

    def __init__(self, session: AsyncSession, wait: float) -> None:
        self._session = session
        self._wait = wait
        self._admitted: dict[int, dict[str, Any]] = {}
        self.answered: dict[str, set[str]] = {}
        """By call id: the texts that need no further check on their way to the model."""

    async def admit(
        self, ctx: RunContext[Any], call: ToolCallPart, tool: ToolDefinition, args: dict[str, Any]
    ) -> dict[str, Any]:
        """The arguments to run the tool with. Raises if it may not run."""
        whole = _sole_model(tool, args)
        given = args if whole is None else _members(args[whole])
        verdict = await self._session.check_call(call.tool_name, given, call_id=self._id(call), wait=self._wait)
        if verdict.allowed:
            self._admitted[id(call)] = verdict.args
            if whole is None:
                return verdict.args
            return {whole: graft(args[whole], plain(verdict.args, argument=True), argument=True)}
        # `tool_call_approved` comes from a history that the client may have written, so it never lets a call run.
        can_defer = self.defers and (self.defers_again or not ctx.tool_call_approved)
        if verdict.action == "approve" and verdict.approval and can_defer:
            rules = [reason["rule"] for reason in verdict.reasons]
            question = {"approval_id": verdict.approval.id, "expires_at": verdict.approval.expires_at, "rules": rules}
            offer = {"offer": verdict.approval.offer} if verdict.approval.offer else {}
            raise ApprovalRequired({"taintline": question | offer})
        raise _NotRun(verdict.message)

    async def refusal_of_external(self, call: ToolCallPart, args: dict[str, Any]) -> str | None:
        verdict = await self._session.check_call(call.tool_name, args, wait=self._wait)
        if verdict.allowed:
            return None
        self.answered[call.tool_call_id] = {verdict.message}
        return verdict.message

    async def run_output_function(self, name: str, output: Any, handler: Handler) -> Any:
        """The model chooses its arguments as it does a tool's. It sees only a refusal, or a request to try again."""
        args = _members(output) or {"output": output}
        verdict = await self._session.check_call(name, args, wait=self._wait)
        if not verdict.allowed:
            raise ModelRetry(verdict.message)
        try:
            result = await handler(output)
        except ModelRetry as error:
            told = await self._session.check_result(name, error.message, args=args, is_error=True)
            raise ModelRetry(told.result) from None
        await self._session.check_result(name, None, args=args)
        return result

    async def run(self, call: ToolCallPart, args: dict[str, Any], handler: Handler) -> Any:
        try:
            return await self.result(call, await handler(args))
        except _NotRun as refusal:
            self.answered[call.tool_call_id] = {refusal.result}
            raise
        except SkipToolExecution as skip:
            raise SkipToolExecution(await self.result(call, skip.result)) from None
        except (ModelRetry, ToolFailed) as error:
            if (safe := await self.result(call, error.message, is_error=True)) is error.message:
                raise
            raise (ModelRetry if isinstance(error, ModelRetry) else ToolFailed)(safe) from None
        except ValidationError as error:
            details = error.errors(include_url=False, include_context=False)
            if (safe := await self.result(call, details, is_error=True)) is details:
                raise
            raise ModelRetry(str(safe)) from None
        except (ToolRetryError, ToolFailedError) as error:
            part = error.tool_retry if isinstance(error, ToolRetryError) else error.tool_failed
            if (safe := await self.result(call, part.content, is_error=True)) is part.content:
                raise
            if isinstance(error, ToolFailedError):
                raise ToolFailedError(replace(error.tool_failed, content=safe)) from None
            part.content = safe
            raise ToolRetryError(part) from None
        except Exception as error:
            # The run ends or the tool defers itself. The model is told nothing, but the id must be spent for a resume.
            if id(call) in self._admitted:
                await self.result(call, type(error).__name__, is_error=True)
                self.answered.pop(call.tool_call_id, None)
            raise

    async def result(self, call: ToolCallPart | ToolReturnPart, result: Any, *, is_error: bool = False) -> Any:
        args = self._admitted.pop(id(call), None)

        async def check(shown: Any) -> ResultVerdict:
            return await self._session.check_result(
                call.tool_name, shown, call_id=self._id(call), args=args, is_error=is_error
            )

        safe = await Shown(result).safe(check)
        self.answered.setdefault(call.tool_call_id, set()).update(Shown(safe).texts)
        return safe

    def _id(self, call: ToolCallPart | ToolReturnPart) -> str | None:
        # A model that was told to wait tries again under a new id. Only with no id is that the call that was approved.
        return call.tool_call_id or None if self.defers else None


def _sole_model(tool: ToolDefinition, args: dict[str, Any]) -> str | None:
    """The name of a tool's only parameter, if the model sees that parameter's fields as the arguments."""
    if len(args) != 1:
        return None
    [(name, value)] = args.items()
    is_record = isinstance(value, dict) or fields_of(value) is not None
    properties = tool.parameters_json_schema.get("properties", {})
    is_flattened = is_record and name not in properties and bool(properties.keys() & _members(value).keys())
    return name if is_flattened else None


def _members(record: Any) -> dict[str, Any]:
    return record if isinstance(record, dict) else fields_of(record) or {}
