# Five sessions side by side, which share a memory, read mail and pages, and may all come to hold a secret.
# Every goal holds under policy.yaml, so the search has to visit every state.
tools: [read_email, web_fetch, memory_get, memory_store, get_payroll, send_email, send_money]
principals:
  alice: {}
  mallory: { exposed: true }
values:
  payroll: { private_to: alice }
stores:
  inbox: { read: [read_email], writers: [anyone] }
  memory: { read: [memory_get], write: [memory_store] }
  books: { read: [get_payroll], holds: [payroll] }
agents:
  room: { owner: alice, session_type: shared, members: [alice, mallory] }
  desk: { owner: alice, session_type: main, asks_for: [payment] }
  mail: { owner: alice, session_type: main, asks_for: [send] }
  notes: { owner: alice, session_type: main, asks_for: [write] }
  research: { owner: alice, session_type: main, asks_for: [fetch] }
goals:
  - { never_controls: [send_money.recipient, send_email.to], unless: approved }
  - { never_learns: payroll, through: send_email, unless: approved }
  - { never_runs: memory_get, from: shared }
