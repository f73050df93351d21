"""Plays the table that test/sdk/outages.test.ts plays."""

import json
import time
import uuid

import pytest
from servers import AGENT_KEY, ROOT
from test_client import eventually

from taintline import Client, SetupError

TABLE = json.loads((ROOT / "test/sdk/outages.json").read_text())
FAULTS = {"up": None, "down": "429", "refuses": "413", "rejects the key": "401"}


@pytest.mark.parametrize("case", TABLE["cases"], ids=lambda case: case["name"])
def test_the_table_of_outages(case, server, proxy, monkeypatch):
    options = {name: case[name] for name in ("monitor", "unchecked_results") if name in case}
    policy = server.policy(**case["policy"]) if "policy" in case else None
    fields = {"prompt": TABLE["prompt"], "policy": policy, "reads": case.get("reads", ())}
    key = str(uuid.uuid4())
    client = Client(proxy.url, AGENT_KEY, timeout=60, **options)
    session = client.session(**fields, key=key)

    for step in case["steps"]:
        match step:
            case {"server": state}:
                proxy.fault = FAULTS[state]
            case {"seconds": seconds}:
                monkeypatch.setattr(time, "time", lambda now=time.time, ahead=seconds: now() + ahead)
            case {"open": more}:
                session = client.session(**fields | more)
            case {"resume": more}:
                session = client.session(**fields | more, key=key)
            case {"client": _}:
                session = Client(proxy.url, AGENT_KEY, timeout=60, **options).session(**fields, key=key)
            case {"message": text, "speaker": speaker}:
                session.message(text, speaker=speaker)
            case {"gap": _}:
                eventually(lambda: server.http.get(f"/v1/sessions/{proxy.session}").json()["gaps"] == 1)
            case {"call": tool, "args": args, "expect": "error"}:
                with pytest.raises(SetupError):
                    session.check_call(tool, args)
            case {"call": tool, "args": args, "expect": expected}:
                verdict = session.check_call(tool, args)
                assert (verdict.action, verdict.unchecked) == (expected, proxy.fault is not None)
                assert verdict.message == step.get("told", verdict.message)
            case {"result": result, "expect": expected}:
                verdict = session.check_result("search_docs", result)
                assert (verdict.result, verdict.unchecked) == (expected, proxy.fault is not None)
            case {"answer": text, "expect": expected}:
                verdict = session.check_output(text)
                assert (verdict.output, verdict.unchecked) == (expected, proxy.fault is not None)
            case _:
                pytest.fail(f"An unknown step: {step}")
