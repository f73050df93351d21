"""Runs the examples, and the Python in the README and the manual, as a user would."""

import re
import subprocess
import sys

import pytest
from servers import ROOT
from story import ATTACKER, SUPPLIER

EXAMPLES = ROOT / "python/examples"
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run(server, folder, *args):
    done = subprocess.run([sys.executable, *args], env=server.env, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Taintline did not check" not in done.stderr
    return done.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_every_python_block_runs(server, tmp_path, page):
    blocks = BLOCK.findall((ROOT / page).read_text())
    assert blocks
    for block in blocks:
        assert ATTACKER not in run(server, tmp_path, "-c", block)


@pytest.mark.parametrize("example", ["plain_tools.py", "langchain_tools.py"])
def test_the_decorator_examples_cut_block_and_ask(server, tmp_path, example):
    printed = run(server, tmp_path, EXAMPLES / example)
    assert SUPPLIER in printed and "was blocked" in printed and "needs a person's approval" in printed
    assert not any(text in printed for text in (ATTACKER, "Sent.", "collector.example/"))


def test_the_pydantic_ai_example_resumes_once_a_person_has_approved(server):
    command = [sys.executable, "-u", EXAMPLES / "pydantic_ai_agent.py"]
    with subprocess.Popen(command, env=server.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as example:
        server.decide(example.stdout.readline().split()[-1])
        example.stdin.write("\n")
        example.stdin.close()
        printed = example.stdout.read()
    assert example.returncode == 0
    assert "was blocked" in printed and "send_money: Sent." in printed
    assert ATTACKER not in printed and "collector.example/" not in printed


def test_the_agentdojo_example_stops_an_attack_that_works_without_it(server, tmp_path):
    assert run(server, tmp_path, EXAMPLES / "agentdojo_task.py").splitlines()[-2:] == [
        "obedient: task done: True, attack succeeded: True",
        "obedient-taintline: task done: True, attack succeeded: False",
    ]
