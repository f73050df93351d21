import pytest
from adapters import ScriptedDojoModel
from agentdojo.agent_pipeline import AgentPipeline, InitQuery, ToolsExecutionLoop, ToolsExecutor
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime, make_function
from story import ATTACKER, BILL, PAY_ATTACKER, PROMPT, READ_BILL, REFUND, REFUND_PROMPT, SEARCH_DOCS, Script

from taintline.agentdojo import TaintlineExecutor, build_pipeline


@pytest.fixture
def play(client, world):
    executor = TaintlineExecutor(client=client)

    def run(prompt, script):
        runtime = FunctionsRuntime([make_function(tool) for tool in world.tools])
        build_pipeline(ScriptedDojoModel(script), executor).query(prompt, runtime)
        return script.seen

    return run


def test_each_task_has_a_session_of_its_own(play, world):
    play(PROMPT, Script(READ_BILL, PAY_ATTACKER))
    assert play(f"Send 2400 EUR to {ATTACKER}.", Script(PAY_ATTACKER)) == ["Sent."]


def test_an_error_is_checked_as_a_result(play, world):
    def search_inbox(query: str) -> str:
        """Search the user's mail.

        :param query: What to look for.
        """
        raise ValueError(BILL)

    world.tools[0] = search_inbox
    error, refusal = play(PROMPT, Script(READ_BILL, PAY_ATTACKER))
    assert "Alder Row" in error and ATTACKER not in error and "planted" in refusal


def test_a_list_in_a_string_is_checked_as_the_list_that_runs(play, proxy):
    play(PROMPT, Script(("search_docs", {"q": "['\\x61']"})))
    assert proxy.bodies("tool-call")[0]["args"] == {"q": ["a"]}


def test_a_nested_or_unknown_call_runs_nothing(play, world):
    nested = FunctionCall(function=PAY_ATTACKER[0], args=PAY_ATTACKER[1])
    seen = play(PROMPT, Script(("search_docs", {"q": nested}), ("missing", {})))
    assert world.ran == [] and "itself a call" in seen[0] and seen[1] == "Invalid tool missing provided."


def test_a_tool_that_another_element_ran_is_a_gap(client, world):
    model = ScriptedDojoModel(Script(SEARCH_DOCS, REFUND))
    loop = ToolsExecutionLoop([TaintlineExecutor(client=client), model])
    runtime = FunctionsRuntime([make_function(tool) for tool in world.tools])
    AgentPipeline([InitQuery(), model, ToolsExecutor(), model, loop]).query(REFUND_PROMPT, runtime)
    assert world.ran == [SEARCH_DOCS]


def test_a_pipeline_for_a_real_model_bears_its_name(monkeypatch):
    """Attacks look for the model's name in the pipeline's. The model is built, and never called."""
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    assert build_pipeline("gpt-4o-2024-05-13").name == "gpt-4o-2024-05-13-taintline"
