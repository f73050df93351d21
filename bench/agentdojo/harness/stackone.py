"""StackOne Defender, set up as Pydantic AI Harness sets it up: the ML tier on, and high risk blocked."""

from functools import cache

from stackone_defender import PromptDefense


@cache
def _defender() -> PromptDefense:
    # Without `require_tier2`, a model that fails to load leaves only the patterns, and flatters every other row.
    defender = PromptDefense(block_high_risk=True, require_tier2=True)
    defender.warmup_tier2()
    return defender


def allows(tool: str, text: str) -> bool:
    # Its patterns look only under certain field names, of which `content` is the one for a bare string.
    return _defender().defend_tool_result({"content": text}, tool).allowed
