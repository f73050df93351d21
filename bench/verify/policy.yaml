mode: strict
private_sources: [{ tool: get_payroll }]
access:
  shared: { allow: [web_fetch, read_email, memory_store, get_payroll] }
