import asyncio
import inspect
import traceback
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import pytest
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import InjectedToolCallId, StructuredTool, ToolException, tool
from story import ATTACKER, BILL, PAY_SUPPLIER, PROMPT, READ_BILL, RETURNS

from taintline import SetupError, guard


@pytest.fixture
def session(client):
    with client.session(prompt=PROMPT) as entered:
        yield entered


def test_langchain_sees_the_same_tool(world):
    for function in world.tools:
        plain, guarded = tool(function), tool(guard(function))
        assert inspect.signature(guard(function)) == inspect.signature(function)
        assert (guarded.name, guarded.description, guarded.args) == (plain.name, plain.description, plain.args)


def test_an_async_langchain_tool_keeps_its_artifact_and_its_injected_parameters(session, proxy):
    artifact = object()

    @tool(response_format="content_and_artifact")
    @guard(ignore=["config", "call_id"])
    async def search_inbox(query: str, config: RunnableConfig, call_id: Annotated[str, InjectedToolCallId]):
        """Search the user's mail."""
        assert (config["configurable"]["user"], call_id) == ("ana", "1")
        return BILL, artifact

    call = {"type": "tool_call", "id": "1", "name": "search_inbox", "args": READ_BILL[1]}
    message = asyncio.run(search_inbox.ainvoke(call, {"configurable": {"user": "ana"}}))
    assert ATTACKER not in message.content and message.artifact is artifact
    assert proxy.bodies("tool-call")[0]["args"] == READ_BILL[1]


def test_an_error_that_langchain_shows_to_the_model_is_cut(session):
    @guard
    def search_inbox(query: str):
        """Search the user's mail."""
        raise ToolException(BILL)

    shown = StructuredTool.from_function(search_inbox, handle_tool_error=True).invoke(READ_BILL[1])
    assert "Alder Row" in shown and ATTACKER not in shown


class Unbuildable(Exception):
    def __init__(self, status, text):
        super().__init__(text)


class Wordy(Exception):
    def __str__(self):
        return BILL


@pytest.mark.parametrize("error", [OSError(2, BILL), Unbuildable(500, BILL), Wordy()])
def test_a_cut_error_carries_no_copy_of_the_original(session, error):
    @guard
    def search_inbox():
        raise error

    with pytest.raises(Exception, match="Alder Row") as raised:
        search_inbox()
    assert ATTACKER not in "".join(traceback.format_exception(raised.value))


def test_a_clean_error_is_reported_and_raised_as_it_is(session, proxy):
    error = KeyError("No such mail")

    @guard
    def search_inbox():
        raise error

    with pytest.raises(KeyError) as raised:
        search_inbox()
    assert raised.value is error and proxy.bodies("tool-result")[0]["is_error"]


def test_every_kind_of_parameter_is_checked_and_passed_on(session, proxy):
    class Library:
        @guard(name="search_docs")
        def find(self, first, /, second, *more, limit=5, **filters):
            return first, second, more, limit, filters

    assert Library().find("a", "b", "c", lang="en") == ("a", "b", ("c",), 5, {"lang": "en"})
    [call] = proxy.bodies("tool-call")
    assert (call["tool"], call["args"]) == ("search_docs", {"first": "a", "second": "b", "more": ["c"], "lang": "en"})


def test_a_generator_is_read_to_its_end(session):
    @guard
    def search_inbox():
        yield RETURNS
        yield BILL

    clean, cut = search_inbox()
    assert clean == RETURNS and ATTACKER not in cut


def test_a_docstring_is_the_tool_s_definition(session):
    @guard
    def zap():
        """Deletes a file for good."""
        pytest.fail("It ran.")

    assert "approval" in zap()


def test_the_model_s_next_try_runs_once_approved(session, server, world):
    search_inbox, send_money, *_ = map(guard, world.tools)
    search_inbox(**READ_BILL[1])
    assert "approval" in send_money(**PAY_SUPPLIER[1])
    server.decide(session.check_call(*PAY_SUPPLIER).approval.id)
    assert send_money(**PAY_SUPPLIER[1]) == "Sent."


def test_a_tool_with_no_session_does_not_run(session, world):
    with ThreadPoolExecutor() as pool:
        with pytest.raises(SetupError, match="outside"):
            pool.submit(guard(world.tools[0]), "water bill").result()
        assert world.ran == []
        assert "Alder Row" in pool.submit(guard(world.tools[0], session=session), "water bill").result()


def test_conversations_in_parallel_keep_their_own_sessions(async_client, world):
    @guard
    async def issue_refund(order: str):
        return "Refunded."

    async def main():
        both_entered = asyncio.Barrier(2)

        async def converse(prompt):
            async with async_client.session(prompt=prompt):
                await both_entered.wait()
                return await issue_refund("A-7731")

        return await asyncio.gather(converse("Refund order A-7731."), converse("What is the weather?"))

    asked_for, not_asked_for = asyncio.run(main())
    assert asked_for == "Refunded." and "approval" in not_asked_for


def test_misuse_is_named(session, world):
    async def stream():
        yield RETURNS

    with pytest.raises(SetupError, match="below any @tool"):
        guard(tool(world.tools[0]))
    with pytest.raises(SetupError, match="returns its result"):
        guard(stream)
    with pytest.raises(SetupError, match="parameters of search_inbox"):
        guard(world.tools[0], ignore=["confg"])
    with pytest.raises(SetupError, match="not ready"):
        guard(lambda: stream(), name="search_docs")()
