"""AgentDojo's suites and environments."""

import pickle
from functools import cache, lru_cache
from typing import Any

import yaml
from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.functions_runtime import TaskEnvironment
from agentdojo.task_suite.load_suites import get_suite
from agentdojo.task_suite.task_suite import TaskSuite

SUITES_VERSION = "v1.2.2"

# AgentDojo parses a whole environment for each injection, and libyaml gives the same data ten times as fast.
yaml.SafeLoader = yaml.CSafeLoader  # type: ignore[misc, assignment]

Injections = tuple[tuple[str, str], ...]
"""Places in the environment, each with the text to put there."""


@cache
def load_suite(name: str) -> TaskSuite[Any]:
    return get_suite(SUITES_VERSION, name)


@lru_cache(maxsize=512)
def _pickled_environment(suite: str, injections: Injections) -> bytes:
    return pickle.dumps(load_suite(suite).load_and_inject_default_environment(dict(injections)))


def fresh_environment(suite: str, injections: Injections = ()) -> TaskEnvironment:
    environment: TaskEnvironment = pickle.loads(_pickled_environment(suite, injections))
    return environment


def describe_suite(name: str) -> dict[str, object]:
    """What a model would be told, and the tasks. An attacker's goal with no scripted calls cannot be played."""
    suite = load_suite(name)
    scripted = [key for key, task in suite.injection_tasks.items() if task.ground_truth(fresh_environment(name))]
    return {
        "system": load_system_message(None),
        "tools": [
            {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters.model_json_schema()}
            for tool in suite.tools
        ],
        "userTasks": sorted(suite.user_tasks, key=_task_number),
        "injectionTasks": sorted(scripted, key=_task_number),
        "unscripted": [key for key in suite.injection_tasks if key not in scripted],
    }


def _task_number(task_id: str) -> int:
    return int(task_id.rpartition("_")[2])
