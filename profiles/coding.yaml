# For an agent that works in a repository. `taintline init-policy` writes the default policy, which explains every key.
#
# Work inside the repository needs no policy. This one adds questions about merging, releasing and publishing.

version: 1
mode: balanced

# These reach other people, or cannot be undone.
approval_tools:
  - "*merge_pull_request"
  - "*delete_repository"
  - "*create_release"
  - "*publish_package"

# Once one of these has been read, a write to a public destination asks, even if it rewords what was read.
# Add your private repositories: - {args: {repo: "acme/internal-*"}}
private_sources:
  - { args: { "*path": "*.env" } }
  - { args: { "*path": "*/secrets/*" } }

# Add your public repositories: - {args: {repo: acme/website}}
public_destinations:
  - { tool: "*create_gist" }
  - { tool: "*create_pull_request" }
  - { tool: "*create_issue" }
  - { tool: "*_comment" }

# A long piece of work can rest over a weekend.
session:
  idle_hours: 96
