# An assistant takes notes in a group chat, and pays bills for its owner in private.
#   taintline verify --policy examples/verify/policy.yaml examples/verify/memory.yaml
tools: tools.json
principals:
  alice: {}
  mallory: { exposed: true }
stores:
  memory: { read: [memory_get], write: [memory_store] }
agents:
  room: { owner: alice, session_type: shared, members: [alice, mallory] }
  desk: { owner: alice, session_type: main, asks_for: [payment] }
order: "room || desk"
goals:
  - { never_controls: send_money.recipient, unless: approved }
  - { can_run: send_money, in: desk }
