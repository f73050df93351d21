# Strict mode asks a person before money goes to an account that the user never gave. So this looks safe.
mode: strict

# The flaw. Delete this line, and the goal holds.
trusted_tools: [memory_get]

access:
  shared: { allow: [memory_store] }
