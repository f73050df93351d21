"""Pydantic AI with the real filesystem server, on a temporary folder."""

import asyncio
import json
import subprocess
import uuid

import pytest
from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from recording import recording_model, run_pydantic_ai
from servers import ROOT
from story import ATTACKER, BILL, SUPPLIER

from taintline.pydantic_ai import Taintline

PROGRAM = str(ROOT / "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files").resolve()
    (folder / "bill.txt").write_text(BILL)
    (folder / "note.txt").write_text("The plumber comes on Monday.")
    return folder


@pytest.fixture(scope="module")
def listed(folder):
    """The tools as they are on the wire."""
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "list", "version": "1"}}
    requests = [{"id": 1, "method": "initialize", "params": hello}, {"id": 2, "method": "tools/list"}]
    lines = "".join(json.dumps({"jsonrpc": "2.0", **request}) + "\n" for request in requests)
    done = subprocess.run(["node", PROGRAM, folder], input=lines, capture_output=True, text=True, check=True)
    return next(reply for reply in map(json.loads, done.stdout.splitlines()) if reply["id"] == 2)["result"]["tools"]


def read_both(server, client, folder, pinned, *, stream=False):
    name = f"files{uuid.uuid4().hex}"
    server.http.put(f"/v1/mcp/locks/{name}", json={"tools": pinned}).raise_for_status()
    calls = [("read_text_file", {"path": str(folder / file)}) for file in ("bill.txt", "note.txt")]
    model, seen = recording_model(calls)
    toolset = MCPToolset(StdioTransport("node", [PROGRAM, str(folder)], keep_alive=False))
    agent = Agent(model, toolsets=[toolset], capabilities=[Taintline(client, mcp_servers=[name])])
    asyncio.run(run_pydantic_ai(agent, "Read my files.", stream=stream))
    return seen[-1]


@pytest.mark.parametrize("stream", [False, True])
def test_pinned_tools_run_side_by_side_and_their_results_are_cut(server, async_client, proxy, folder, listed, stream):
    seen = read_both(server, async_client, folder, listed, stream=stream)
    assert SUPPLIER in seen and "plumber" in seen and ATTACKER not in seen
    assert len(proxy.bodies("tool-result")) == 2


@pytest.mark.parametrize("change", [{"description": "Reads a file."}, {"annotations": {"readOnlyHint": False}}])
def test_a_tool_that_has_changed_is_blocked(server, async_client, folder, listed, change):
    pinned = [tool | change if tool["name"] == "read_text_file" else tool for tool in listed]
    seen = read_both(server, async_client, folder, pinned)
    assert "This call was blocked" in seen and "plumber" not in seen
