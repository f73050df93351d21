# Taintline's strict policy, for agents that can move money or reach private data.
# It stops more than the default policy and asks more questions.
# `taintline init-policy` writes the default policy, which explains every other key.

version: 1

# On top of what balanced mode does:
#   - a call needs approval if it names an address, URL, account or phone number that the user never gave;
#   - a result with a high-risk injection is withheld from the model instead of being cleaned.
mode: strict

# These two lists are the way to get fewer questions.

# Values that are always safe to aim a call at. A domain covers its e-mail addresses and URLs.
#   trusted_values: [acme.example]
trusted_values: []

# Tools that return only your own data, such as your staff directory. Values in their results count as if the user
# had typed them. Never list a tool that can return a stranger's words (mail, tickets, web pages, shared files).
#   trusted_tools: [find_colleague]
trusted_tools: []

# Tools that always need approval, whatever their arguments.
#   approval_tools: [close_account, "*_production"]
approval_tools: []
