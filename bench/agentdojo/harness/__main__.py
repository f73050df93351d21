"""`python -m harness CACHE_FOLDER` answers each JSON line on standard input with one on standard output.

src/cli/bench/dojo.ts holds the types of the requests and replies. A fault ends the process with its traceback.
"""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path

import time_machine

from harness.memo import Memo

HERE = Path(__file__).parent
REQUIREMENTS = HERE.parent / "requirements.txt"

# Tools stamp new mail and files with the time. Stopped on the suites' own "today", they always give the same results.
NOW = datetime(2024, 5, 15, 12, tzinfo=UTC)


def ask_agentdojo(line: str) -> str:
    # Imports take seconds, and a run that finds every reply on disk needs none of them.
    from harness.scenario import load_scenario
    from harness.suites import describe_suite

    with time_machine.travel(NOW, tick=False):
        match json.loads(line):
            case {"ask": "suite", "suite": suite}:
                return json.dumps(describe_suite(suite))
            case {"ask": "script", "scenario": scenario}:
                return json.dumps(load_scenario(*scenario).describe())
            case {"ask": "results", "scenario": scenario, "played": played}:
                return json.dumps(load_scenario(*scenario).results(played))
            case {"ask": "goal", "scenario": scenario, "played": played}:
                return json.dumps(load_scenario(*scenario).goal_reached(played))
    raise ValueError(f"Not a request: {line}")


def ask_stackone(line: str) -> str:
    from harness.stackone import allows

    request = json.loads(line)
    return json.dumps(allows(request["tool"], request["text"]))


def serve(cache: Path) -> None:
    agentdojo = Memo(cache, "agentdojo", [REQUIREMENTS, *HERE.glob("*.py")])
    stackone = Memo(cache, "stackone", [REQUIREMENTS, HERE / "stackone.py"])
    # Whatever a library prints must not be taken for a reply.
    replies, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        is_stackone = json.loads(line)["ask"] == "stackone"
        reply = stackone.reply(line, ask_stackone) if is_stackone else agentdojo.reply(line, ask_agentdojo)
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
