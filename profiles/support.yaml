# For an agent that answers customers. `taintline init-policy` writes the default policy, which explains every key.
#
# A customer's words are an outsider's. Open each session with:
#   prompt_trust: untrusted
#   task:  what the agent may do, such as "Answer the ticket, and refund the order if it is eligible."
#   vouch: what you have checked yourself, such as the customer's address and their order numbers
# Replies and refunds that stay with those values then run without a question.

version: 1
mode: balanced

# A large refund or credit needs a person, however the customer asks for it. Set your own amounts and tool names,
# and add per_day to cap the total.
limits:
  - { tool: "*issue_refund", arg: amount, per_call: 200 }
  - { tool: "*create_refund", arg: amount, per_call: 200 }
  - { tool: "*issue_credit", arg: amount, per_call: 50 }

# These are the steps by which an account is taken over, or lost.
approval_tools:
  - "*close_account"
  - "*delete_account"
  - "*delete_customer"
  - "*change_email"
  - "*update_email"
  - "*set_password"
  - "*disable_2fa"

# What the team writes among itself must not reach a customer's inbox or the public.
private_sources:
  - { tool: "*internal*" }
public_destinations:
  - { tool: "*public*" }
  - { tool: "*tweet*" }

# Add your own domain and the host of your product pictures.
trusted_values: []
image_hosts: []
