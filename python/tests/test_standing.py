"""Standing approvals, grants and the workspace."""

from pathlib import PurePosixPath

import pytest
from adapters import scripted_model
from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults
from servers import PASSAGE
from story import PAY_SUPPLIER, Script

from taintline import Grant, SetupError
from taintline.pydantic_ai import Taintline

PROMPT = "What did the caterer write?"
CATERER = "orders@caterer.example"


def mail(body, to=CATERER):
    return "send_email", {"to": to, "body": body}


def workspace_of(server, session):
    return server.http.get(f"/v1/sessions/{session}").json()["workspace"]


def test_a_standing_approval_allows_one_address_until_it_is_withdrawn(client, server):
    session = client.session(prompt=PROMPT)
    approval = session.check_call(*mail("Thank you.")).approval
    assert CATERER in approval.offer
    server.decide(approval.id, scope="session")

    verdict = session.check_call(*mail("One more thing."))
    assert (verdict.allowed, verdict.reach) == (True, "harm")
    assert verdict.grants == (Grant(kind="standing", by="approver", event=2, approval=approval.id),)
    assert session.check_call(*mail("Hello.", "sales@florist.example")).action == "approve"
    server.withdraw(approval.id)
    assert session.check_call(*mail("A last thing.")).action == "approve"


def test_a_payment_has_no_offer(client):
    assert client.session(prompt=PROMPT).check_call(*PAY_SUPPLIER).approval.offer is None


def test_a_passage_is_in_the_reasons_and_not_in_the_verdict_as_text(client, proxy):
    proxy.fail("quoting")
    verdict = client.session(prompt=PROMPT).check_call(*mail("Thank you."))
    assert verdict.reasons[0]["passage"] == PASSAGE
    assert PASSAGE not in str(verdict)


def test_a_workspace_takes_strings_and_paths(client, server):
    session = client.session(workspace=["/srv/shop", PurePosixPath("/srv/docs")])
    assert workspace_of(server, session.open()) == ["/srv/shop", "/srv/docs"]


@pytest.mark.parametrize("workspace", ["/srv/shop", ["shop"]])
def test_a_bad_workspace_is_a_fault_in_the_set_up(client, workspace):
    with pytest.raises(SetupError, match="workspace"):
        client.session(workspace=workspace).open()


def test_a_pydantic_ai_run_pauses_with_the_offer_and_then_asks_no_more(async_client, server, proxy):
    sent = []

    def send_email(to: str, body: str) -> str:
        sent.append(body)
        return "Sent."

    agent = Agent(
        scripted_model(Script(mail("Thank you."), mail("One more thing."))),
        tools=[send_email],
        output_type=[str, DeferredToolRequests],
        capabilities=[Taintline(async_client, workspace=["/srv/kitchen"])],
    )
    paused = agent.run_sync(PROMPT)
    [(call_id, metadata)] = paused.output.metadata.items()
    assert CATERER in metadata["taintline"]["offer"]
    server.decide(metadata["taintline"]["approval_id"], scope="session")

    results = DeferredToolResults(approvals={call_id: True})
    assert agent.run_sync(message_history=paused.all_messages(), deferred_tool_results=results).output == "Done."
    assert sent == ["Thank you.", "One more thing."]
    assert workspace_of(server, proxy.session) == ["/srv/kitchen"]
