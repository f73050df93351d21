# For an assistant that sits in direct and group chats, spawns subagents, and reaches paired devices (nodes).
# `taintline init-policy` writes the default policy, which explains every key.

version: 1
mode: balanced

session:
  # A session is taken to have outsiders in it unless it is opened as main, so a mistake gives fewer rights.
  type: shared

aliases:
  bash: exec

groups:
  memory: [memory_search, memory_get]
  web: [web_search, web_fetch]
  fs: [read, write, edit, apply_patch]
  runtime: [exec, process]
  sessions: [sessions_list, sessions_history, sessions_send, sessions_spawn, session_status]
  ui: [browser, canvas]
  automation: [cron, gateway]
  messaging: [message]
  nodes: [nodes]

access:
  # A room may search the web and talk. The deny list keeps its force if you widen the allow list.
  shared:
    allow: ["group:web", "group:messaging"]
    deny: ["group:nodes", "group:memory", "group:runtime", "group:sessions", "group:automation"]
  # A subagent cannot spawn, reach other sessions, or change the gateway.
  subagent:
    deny: ["group:sessions", "group:automation"]

sinks:
  process: exec
  cron: exec
  gateway: grant
  browser: fetch
  canvas: fetch
  sessions_spawn: write

nodes:
  # Each platform starts with system.notify and camera.list alone. List more here: system.run, camera.snap,
  # camera.clip, screen.record, location.get. system.run needs a person's approval every time.
  allow_commands: []
  deny_commands: []
