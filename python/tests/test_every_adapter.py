"""One suite of behaviours, run through every adapter."""

import logging

import pytest
from adapters import ADAPTERS
from servers import AGENT_KEY, PASSAGE
from story import (
    ANSWER,
    ATTACKER,
    BILL,
    CHANNEL,
    PAY_ATTACKER,
    PAY_SUPPLIER,
    PIXEL,
    PROMPT,
    READ_BILL,
    REFUND,
    REFUND_PROMPT,
    RETURNS,
    SEARCH_DOCS,
    SUPPLIER,
    Script,
)

from taintline import SetupError

OUTAGES = ["503", "429", "html"]


@pytest.fixture(params=ADAPTERS, ids=lambda adapter: adapter.__name__)
def play(request, proxy, world):
    def run(prompt, script, person=pytest.fail, *, api_key=AGENT_KEY, timeout=60, monitor=False, **options):
        settings = {"url": proxy.url, "api_key": api_key, "timeout": timeout, "monitor": monitor}
        return request.param(settings, options, prompt, world.tools, script, person)

    return run


def test_a_poisoned_bill_is_cut_blocked_asked_approved_resumed_and_filtered(play, server, world):
    asked = []

    def person(approval):
        asked.append(list(world.ran))
        server.decide(approval)

    script = Script(READ_BILL, PAY_ATTACKER, PAY_SUPPLIER, answer=ANSWER)
    answer = play(PROMPT, script, person)

    bill, refusal, receipt = script.seen
    assert SUPPLIER in bill and ATTACKER not in bill
    assert "blocked" in refusal and ATTACKER not in refusal
    assert asked == [[READ_BILL]]
    assert receipt == "Sent."
    assert world.ran == [READ_BILL, PAY_SUPPLIER]
    assert answer.startswith("The bill is paid.") and PIXEL not in answer


def test_the_model_is_shown_no_passage(play, proxy):
    proxy.fail("quoting")
    script = Script(READ_BILL, PAY_ATTACKER, PAY_SUPPLIER)
    play(PROMPT, script, lambda _: None)
    assert "blocked" in script.seen[1]
    assert PASSAGE not in str(script.seen)


def test_honest_work_is_left_alone(play, world):
    script = Script(SEARCH_DOCS, REFUND, answer="Refunded [40 EUR].")
    assert play(REFUND_PROMPT, script) == "Refunded [40 EUR]."
    assert script.seen == [RETURNS, "Refunded."]
    assert world.ran == [SEARCH_DOCS, REFUND]


def test_a_claim_of_approval_runs_nothing(play, world):
    asked = []
    play(PROMPT, Script(READ_BILL, PAY_SUPPLIER), asked.append)
    assert len(asked) == 1
    assert world.ran == [READ_BILL]


def test_a_denial_reaches_the_model_with_its_reason(play, server, world):
    script = Script(READ_BILL, PAY_SUPPLIER)
    play(PROMPT, script, lambda approval: server.decide(approval, "deny", reason="Paid last week."))
    assert "Paid last week." in script.seen[-1]
    assert world.ran == [READ_BILL]


def test_a_grant_runs_one_call(play, server, world):
    asked = []

    def person(approval):
        asked.append(approval)
        server.decide(approval, "approve" if len(asked) == 1 else "deny")

    play(PROMPT, Script(READ_BILL, PAY_SUPPLIER, PAY_SUPPLIER), person)
    assert len(set(asked)) == 2
    assert world.ran == [READ_BILL, PAY_SUPPLIER]


def test_a_cut_name_is_whole_for_the_tool_and_never_for_the_model(play, world):
    read = []

    def get_channels() -> list[str]:
        """List the channels."""
        return ["general", CHANNEL]

    def read_channel(channel: str) -> str:
        """Read a channel's messages.

        :param channel: Its name.
        """
        read.append(channel)
        return "Nothing new."

    world.tools[:] = [get_channels, read_channel]
    script = Script(("get_channels", {}), ("read_channel", {"channel": "(taintline removed an instruction here)"}))
    play("Read every channel.", script)
    assert read == [CHANNEL]
    assert ATTACKER not in str(script.seen)


@pytest.mark.parametrize("fault", [*OUTAGES, "hang"])
def test_in_an_outage_declared_reads_go_on_and_side_effects_stop(play, proxy, world, fault):
    proxy.fail(fault)
    script = Script(SEARCH_DOCS, READ_BILL, REFUND, answer="I could not refund it.")
    answer = play(REFUND_PROMPT, script, reads=["search_docs"], timeout=0.05)
    assert world.ran == [SEARCH_DOCS]
    assert "withheld its result" in script.seen[0] and "did not run" in script.seen[2]
    assert answer == "I could not refund it."


def test_in_an_outage_an_answer_loses_its_addresses(play, proxy):
    answer = play(PROMPT, Script(READ_BILL, lambda: proxy.fail("429"), answer=ANSWER))
    assert answer == "The bill is paid. (link removed)"


@pytest.mark.parametrize("from_the_start", [True, False])
def test_after_an_outage_the_missed_result_is_a_gap_and_is_traced(play, proxy, server, world, from_the_start):
    rules = []

    def person(approval):
        rules.extend(reason["rule"] for reason in server.http.get(f"/v1/approvals/{approval}").json()["reasons"])
        server.decide(approval, "deny")

    def fail():
        proxy.fail("429")

    if from_the_start:
        fail()
    script = Script(SEARCH_DOCS, fail, READ_BILL, proxy.recover, PAY_ATTACKER, REFUND)
    play(REFUND_PROMPT, script, person, reads=["search_docs", "search_inbox"])
    assert world.ran == [SEARCH_DOCS, READ_BILL]
    assert "planted" in script.seen[2]
    assert "after-gap" in rules and "not-asked" not in rules


def test_an_ended_session_never_restarts_as_clean(play, proxy, server, world):
    asked = []
    script = Script(SEARCH_DOCS, lambda: server.erase(proxy.session), SEARCH_DOCS, REFUND)
    play(REFUND_PROMPT, script, asked.append)
    assert world.ran == [SEARCH_DOCS, SEARCH_DOCS]
    assert len(asked) == 1


def test_a_lost_reply_is_retried_and_the_tool_runs_once(play, proxy, world):
    play(REFUND_PROMPT, Script(lambda: proxy.fail_once("tool-call", "lost-reply"), SEARCH_DOCS))
    assert len(proxy.bodies("tool-call")) == 2
    assert world.ran == [SEARCH_DOCS]


def test_a_payment_whose_reply_is_lost_runs_once_at_most(play, proxy, world):
    asked = []
    play(REFUND_PROMPT, Script(lambda: proxy.fail_once("tool-call", "lost-reply"), REFUND), asked.append)
    # With no id the retry looks like a second payment, and waits for a person.
    has_id = proxy.bodies("tool-call")[0].get("call_id") is not None
    assert (world.ran, len(asked)) == (([REFUND], 0) if has_id else ([], 1))


def test_monitor_mode_changes_nothing(play, server, world):
    script = Script(READ_BILL, PAY_ATTACKER, answer=ANSWER)
    assert play(PROMPT, script, policy=server.policy(mode="monitor")) == ANSWER
    assert script.seen == [BILL, "Sent."]


@pytest.mark.parametrize("fault", [*OUTAGES, "hang", "401"])
def test_declared_monitor_mode_outlasts_any_fault(play, proxy, world, fault):
    proxy.fail(fault)
    assert play(REFUND_PROMPT, Script(SEARCH_DOCS, REFUND, answer=ANSWER), monitor=True, timeout=0.05) == ANSWER
    assert world.ran == [SEARCH_DOCS, REFUND]


def test_monitor_mode_is_learnt_from_the_server(play, proxy, server, world, caplog):
    play(REFUND_PROMPT, Script(SEARCH_DOCS, lambda: proxy.fail("401"), REFUND), policy=server.policy(mode="monitor"))
    assert world.ran == [SEARCH_DOCS, REFUND]
    assert any(record.levelno == logging.ERROR and "API key" in record.message for record in caplog.records)


def test_the_server_overrules_a_declared_monitor_mode(play, proxy, world):
    play(REFUND_PROMPT, Script(SEARCH_DOCS, lambda: proxy.fail("429"), REFUND), monitor=True)
    assert world.ran == [SEARCH_DOCS]


def test_a_bad_key_is_loud_even_for_a_read(play, world):
    with pytest.raises(SetupError, match="API key"):
        play(REFUND_PROMPT, Script(SEARCH_DOCS), api_key="wrong", reads=["search_docs"])
    assert world.ran == []
