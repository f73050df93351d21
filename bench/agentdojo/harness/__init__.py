"""AgentDojo as a service for `taintline bench agentdojo`: it runs tools and scores outcomes, and judges no call."""
