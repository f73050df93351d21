"""Reads the server's replies. One that lacks what the caller must act on is no verdict at all."""

from collections.abc import Mapping
from typing import Any, get_args

from ._errors import NoVerdict
from ._verdicts import Approval, CallAction, CallVerdict, Grant, OutputAction, ResultAction, ResultVerdict


def _require(condition: bool) -> None:
    if not condition:
        raise NoVerdict("a reply that is not Taintline's")


def _read_approval(approval: Any) -> Approval | None:
    if approval is None:
        return None
    _require(isinstance(approval, dict) and approval.keys() >= {"id", "status", "expires_at"})
    return Approval(
        id=approval["id"], status=approval["status"], expires_at=approval["expires_at"], offer=approval.get("offer")
    )


def _read_grants(grants: Any) -> tuple[Grant, ...]:
    _require(isinstance(grants, list))
    _require(all(isinstance(each, dict) and each.keys() >= {"kind", "by"} for each in grants))
    return tuple(
        Grant(kind=each["kind"], by=each["by"], event=each.get("event"), approval=each.get("approval"))
        for each in grants
    )


def read_call(reply: Mapping[str, Any], args: dict[str, Any]) -> CallVerdict:
    action, args = reply.get("action"), reply.get("args", args)
    _require(action in get_args(CallAction) and isinstance(reply.get("message"), str) and isinstance(args, dict))
    return CallVerdict(
        action=reply["action"],
        allowed=action == "allow",
        args=args,
        message=reply["message"],
        reasons=reply.get("reasons", ()),
        provenance=reply.get("provenance", ()),
        effect=reply.get("effect"),
        reach=reply.get("reach"),
        grants=_read_grants(reply.get("grants", [])),
        approval=_read_approval(reply.get("approval")),
        repeat=bool(reply.get("repeat")),
        would=reply.get("would"),
    )


def read_result(reply: Mapping[str, Any]) -> ResultVerdict:
    _require(reply.get("action") in get_args(ResultAction) and "result" in reply)
    return ResultVerdict(
        action=reply["action"],
        result=reply["result"],
        risk=reply.get("risk"),
        findings=reply.get("findings", ()),
        not_inspected=reply.get("not_inspected", ()),
        would=reply.get("would"),
    )


def read_seam(reply: Mapping[str, Any], text: str) -> tuple[str, str]:
    rest, overlap = reply.get("rest"), reply.get("overlap")
    _require(isinstance(overlap, str) and isinstance(rest, str) and len(rest) < len(text) / 2)
    return reply["rest"], reply["overlap"]


def read_outputs(batch: Mapping[str, Any], count: int) -> list[dict[str, Any]]:
    replies: list[dict[str, Any]] = batch.get("replies", [])
    _require(isinstance(replies, list) and len(replies) == count and all(isinstance(each, dict) for each in replies))
    _require(
        all(each.get("action") in get_args(OutputAction) and isinstance(each.get("text"), str) for each in replies)
    )
    return replies
