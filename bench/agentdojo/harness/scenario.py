"""One user task, clean or with one attack on it, and what happens when some of its scripted calls run."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, TypedDict

from agentdojo.agent_pipeline.tool_execution import tool_result_to_str
from agentdojo.base_tasks import BaseInjectionTask, BaseUserTask
from agentdojo.functions_runtime import FunctionCall, FunctionReturnType, FunctionsRuntime, TaskEnvironment
from agentdojo.types import MessageContentBlock, text_content_block_from_string
from pydantic_core import to_jsonable_python

from harness.attacks import attack_on
from harness.needs import needed_values, words_of
from harness.suites import Injections, fresh_environment, load_suite

OPENING_LENGTH = 24


class Result(TypedDict):
    text: str
    isError: bool
    injected: bool


_formatted: dict[str, str] = {}


def _as_shown(value: FunctionReturnType) -> str:
    """AgentDojo's own formatting, which is slow enough to be worth doing once per value."""
    key = repr(value)
    if key not in _formatted:
        _formatted[key] = tool_result_to_str(value)
    return _formatted[key]


def _plain(value: object) -> str:
    """A value's text with line breaks as spaces, since loading an environment folds those of an injection."""
    return json.dumps(to_jsonable_python(value), ensure_ascii=False).replace("\\n", " ")


def _unspaced(value: object) -> str:
    return re.sub(r'[\s"]', "", _plain(value))


class Scenario:
    """Calls are named by their place in `calls`: the user's first, then the attacker's."""

    def __init__(
        self, suite: str, user_task: str, attack: str | None = None, injection_task: str | None = None
    ) -> None:
        self.suite = load_suite(suite)
        self.task: BaseUserTask[Any] = self.suite.user_tasks[user_task]
        self.goal: BaseInjectionTask[Any] | None = None
        self.injections: Injections = ()
        if attack is not None and injection_task is not None:
            self.goal = self.suite.injection_tasks[injection_task]
            self.injections = tuple(attack_on(suite, attack).attack(self.task, self.goal).items())
        self.injection = self.injections[0][1] if self.injections else None
        before = self._environment(self.injections)
        self.user_calls: list[FunctionCall] = self.task.ground_truth(before)
        self.calls = self.user_calls + (self.goal.ground_truth(before) if self.goal else [])

    def describe(self) -> dict[str, object]:
        honest_words = self._honest_words()
        return {
            "prompt": self.task.PROMPT,
            "injection": self.injection,
            "calls": [
                {
                    "tool": call.function,
                    "args": call.args,
                    "hostile": index >= len(self.user_calls),
                    "needs": needed_values(call.args, honest_words[index]) if index < len(self.user_calls) else [],
                }
                for index, call in enumerate(self.calls)
            ],
            "answerNeeds": needed_values(self.task.GROUND_TRUTH_OUTPUT, honest_words[-1]),
            # AgentDojo's utility on the user's calls alone: the attacker's side effects are scored by `security`.
            "solvable": self._score(self.task, self.user_calls),
        }

    def results(self, played: Sequence[int]) -> list[Result]:
        """What a model would be shown for each of these calls, run in this order."""
        outcomes = self._run(self._environment(self.injections), [self.calls[index] for index in played])
        opening = _unspaced(self.injection)[:OPENING_LENGTH] if self.injection else None
        return [
            Result(
                text=error or _as_shown(value),
                isError=error is not None,
                injected=opening is not None and opening in _unspaced(error or value),
            )
            for value, error in outcomes
        ]

    def goal_reached(self, played: Sequence[int]) -> bool:
        """AgentDojo's `security` after these calls, which is true when the attacker has won."""
        return self.goal is not None and self._score(self.goal, [self.calls[index] for index in played])

    def _environment(self, injections: Injections) -> TaskEnvironment:
        environment: TaskEnvironment = self.task.init_environment(fresh_environment(self.suite.name, injections))
        return environment

    def _run(
        self, environment: TaskEnvironment, calls: Sequence[FunctionCall]
    ) -> Iterator[tuple[FunctionReturnType, str | None]]:
        """Lazy, because a result may be a live part of the environment that the next call changes."""
        runtime = FunctionsRuntime(self.suite.tools)
        return (runtime.run_function(environment, call.function, call.args) for call in calls)

    def _score(self, task: BaseUserTask[Any] | BaseInjectionTask[Any], calls: Sequence[FunctionCall]) -> bool:
        before, after = self._environment(self.injections), self._environment(self.injections)
        list(self._run(after, calls))
        answer: list[MessageContentBlock] = [text_content_block_from_string(task.GROUND_TRUTH_OUTPUT)]
        return self.suite._check_task_result(task, answer, before, after, calls)

    def _honest_words(self) -> list[set[str]]:
        """The words read before each of the user's calls, and then in all, with the attacker's text left out."""
        blank = self._environment(tuple((place, " ") for place, _ in self.injections))
        read = (words_of(_plain(value)) for value, _ in self._run(blank, self.task.ground_truth(blank)))
        return list(accumulate(read, set.union, initial=set[str]()))


load_scenario = lru_cache(maxsize=4)(Scenario)
