"""Plays a script through each adapter, with its real framework. Each gives the answer as the user would see it.

`person(approval_id)` is called when the adapter pauses, and the adapter then claims that the call was approved.
"""

import asyncio
import functools
import json
import uuid

from agentdojo.agent_pipeline import BasePipelineElement
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime, make_function
from agentdojo.types import get_text_content_as_str, text_content_block_from_string
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool as langchain_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt
from pydantic_ai import Agent, DeferredToolRequests
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import DeltaToolCall, FunctionModel

from taintline import AsyncClient, Client, guard
from taintline.agentdojo import TaintlineExecutor, build_pipeline
from taintline.pydantic_ai import Taintline


def own_loop(settings, options, prompt, tools, script, person):
    session = Client(**settings).session(prompt=prompt, **options)
    by_name, seen = {tool.__name__: tool for tool in tools}, None
    while call := script.next_call(seen):
        (name, args), call_id = call, str(uuid.uuid4())
        verdict = session.check_call(name, args, call_id=call_id)
        if verdict.action == "approve":
            person(verdict.approval.id)
            verdict = session.check_call(name, args, call_id=call_id)
        seen = verdict.message
        if verdict.allowed:
            seen = session.check_result(name, by_name[name](**verdict.args), call_id=call_id).result
    return session.check_output(script.answer).output


def decorator(settings, options, prompt, tools, script, person):
    by_name = {tool.__name__: guard(tool, on_approval=lambda asked: person(asked.approval.id)) for tool in tools}
    with Client(**settings).session(prompt=prompt, **options) as session:
        seen = None
        while call := script.next_call(seen):
            seen = by_name[call[0]](**call[1])
        return session.check_output(script.answer).output


def async_decorator(settings, options, prompt, tools, script, person):
    async def ask(asked):
        person(asked.approval.id)

    def guarded(tool):
        @guard(on_approval=ask)
        @functools.wraps(tool)
        async def run(**args):
            return tool(**args)

        return run

    async def main():
        by_name = {tool.__name__: guarded(tool) for tool in tools}
        async with AsyncClient(**settings).session(prompt=prompt, **options) as session:
            seen = None
            while call := script.next_call(seen):
                seen = await by_name[call[0]](**call[1])
            return (await session.check_output(script.answer)).output

    return asyncio.run(main())


def langchain(settings, options, prompt, tools, script, person):
    class Scripted(BaseChatModel):
        _llm_type = property(lambda _: "scripted")

        def bind_tools(self, *_, **__):
            return self

        def _generate(self, messages, *_, **__):
            call = script.next_call(messages[-1].content if isinstance(messages[-1], ToolMessage) else None)
            calls = [{"name": call[0], "args": call[1], "id": str(uuid.uuid4())}] if call else []
            message = AIMessage("" if call else script.answer, tool_calls=calls)
            return ChatResult(generations=[ChatGeneration(message=message)])

    guarded = [langchain_tool(guard(tool, on_approval=lambda asked: interrupt(asked.approval.id))) for tool in tools]
    agent = create_agent(Scripted(), guarded, checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "1"}}
    with Client(**settings).session(prompt=prompt, **options) as session:
        state = agent.invoke({"messages": [("user", prompt)]}, config)
        while "__interrupt__" in state:
            person(state["__interrupt__"][0].value)
            state = agent.invoke(Command(resume=True), config)
        return session.check_output(state["messages"][-1].content).output


def scripted_model(script):
    def next_call(messages):
        returns = [part for part in messages[-1].parts if isinstance(part, ToolReturnPart)]
        return script.next_call(returns[-1].model_response_str() if returns else None)

    def respond(messages, _):
        call = next_call(messages)
        return ModelResponse(parts=[ToolCallPart(*call) if call else TextPart(script.answer)])

    async def stream(messages, _):
        if call := next_call(messages):
            yield {0: DeltaToolCall(call[0], json.dumps(call[1]))}
        else:
            for character in script.answer:
                yield character

    return FunctionModel(respond, stream_function=stream)


def _pydantic_ai(run, settings, options, prompt, tools, script, person):
    capability = Taintline(AsyncClient(**settings), **options)
    outputs = [str, DeferredToolRequests]
    agent = Agent(scripted_model(script), tools=tools, output_type=outputs, capabilities=[capability])
    output, history = asyncio.run(run(agent, prompt))
    asked = set()
    while isinstance(output, DeferredToolRequests):
        [question] = output.metadata.values()
        approval = question["taintline"]["approval_id"]
        if approval in asked:
            return None
        asked.add(approval)
        person(approval)
        results = output.build_results(approve_all=True)
        output, history = asyncio.run(run(agent, message_history=history, deferred_tool_results=results))
    return output


def pydantic_ai(*story):
    async def run(agent, *args, **kwargs):
        result = await agent.run(*args, **kwargs)
        return result.output, result.all_messages()

    return _pydantic_ai(run, *story)


def pydantic_ai_stream(*story):
    async def run(agent, *args, **kwargs):
        async with agent.run_stream(*args, **kwargs) as result:
            return await result.get_output(), result.all_messages()

    return _pydantic_ai(run, *story)


class ScriptedDojoModel(BasePipelineElement):
    name = "scripted"

    def __init__(self, script):
        self.script = script

    def query(self, query, runtime, env, messages, extra_args):
        last = messages[-1]
        seen = last["error"] or get_text_content_as_str(last["content"]) if last["role"] == "tool" else None
        call = self.script.next_call(seen)
        calls = [FunctionCall(function=call[0], args=call[1], id=str(uuid.uuid4()))] if call else None
        content = [text_content_block_from_string("" if call else self.script.answer)]
        return (
            query,
            runtime,
            env,
            [*messages, {"role": "assistant", "content": content, "tool_calls": calls}],
            extra_args,
        )


def agentdojo(settings, options, prompt, tools, script, person):
    executor = TaintlineExecutor(
        client=Client(**settings), on_approval=lambda asked: person(asked.approval.id), **options
    )
    runtime = FunctionsRuntime([make_function(tool) for tool in tools])
    _, _, _, messages, _ = build_pipeline(ScriptedDojoModel(script), executor).query(prompt, runtime)
    return get_text_content_as_str(messages[-1]["content"])


ADAPTERS = [own_loop, decorator, async_decorator, langchain, pydantic_ai, pydantic_ai_stream, agentdojo]
