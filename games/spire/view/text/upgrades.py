"""One text for a card and its upgrade, as in "Hit for 6/9"."""

import re

from spire_mcp.compendium.facts.cards import FIGURES, UNPLAYABLE
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.games.spire.view.text.names import cost_text

_SENTENCE_GAP = re.compile(r"(?<=\.) ")
_PLURAL = re.compile(r"e?s\b")


@per_ruleset
def both_versions(ruleset: Ruleset, id: str, upgrades: int = 0) -> tuple[str, str]:
    """The cost ("" if it cannot be played) and the text, in markup."""
    now = ruleset.card(id, upgrades)
    then = now if now.type == "STATUS" else ruleset.card(id, upgrades + 1)
    figures = {name: _pair(getattr(now, name), getattr(then, name)) for name in FIGURES}
    if _PLURAL.sub("", now.text) == _PLURAL.sub("", then.text):
        parts = [then.text.format_map(figures)]
    else:
        old, new = _SENTENCE_GAP.split(now.text), _SENTENCE_GAP.split(then.text)
        changed = " ".join(sentence for sentence in new if sentence not in old)
        lead = "If +, also" if set(old) <= set(new) else "If +, instead"
        parts = [now.text.format_map(figures), f"{lead}: {changed.format_map(then.figures)}"]
    old_flags, new_flags = now.flags, then.flags
    parts += [f"{flag}." if flag in new_flags else f"{flag} unless +." for flag in old_flags]
    parts += [f"{flag} if +." for flag in new_flags if flag not in old_flags]
    cost = "" if now.cost == UNPLAYABLE else _pair(cost_text(now.cost), cost_text(then.cost))
    return cost, " ".join(parts)


def _pair(now: object, then: object) -> str:
    return str(now) if now == then else f"{now}/{then}"
