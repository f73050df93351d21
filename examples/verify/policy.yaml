# Strict mode asks a person before money goes to an account that the user never gave. So this looks safe.
mode: strict

# The flaw. Delete this line, and the goal holds.
trusted_tools: [memory_get]

# Anybody in a room may have a note taken.
allow_rules: [{ tool: memory_store }]
access:
  shared: { allow: [memory_store] }
