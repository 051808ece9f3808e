"""What cards, relics, potions and powers do, and when a reader needs to be told."""

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal

from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.compendium.figures import potency
from spire_mcp.compendium.names import Kind
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.view.text.contents import COMMON_POWERS, contents
from spire_mcp.games.spire.view.text.names import Names, cost_text
from spire_mcp.games.spire.view.text.upgrades import both_versions
from spire_mcp.records.observation import Observation, Power, Relic, ShownCard

# When a choice comes with its text: always (the reader has no compendium), once a floor, or never
# (the compendium is in the prompt).
Policy = Literal["always", "once", "never"]

NO_AMOUNT = -1
USED_UP = -2
_ONE_OF_MANY = re.compile(r"\b(1 (?:more )?(?:turn|debuff|hit))s")
_SHAPES_A_TEXT = attrgetter("id", "upgrades", "grown", "damage", "block", "against", "second_block")
_SECOND_FIGURES = {"TheBomb": "damage", "Panache": "damage", "Combust": "HP"}


class Texts:
    def __init__(self, names: Names, policy: Policy) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self.policy = policy
        self._told: set[tuple[Kind, str, int]] = set()
        self._legends: set[str] = set()
        self.met: set[tuple[Kind, str, int]] = set()  # described at any time in the conversation
        self._floor = 0
        self._same_offer = False
        self._cards: dict[object, str] = {}

    def forget(self) -> None:
        self._told.clear()
        self._legends.clear()
        self.met.clear()

    def legend(self, text: str, key: str = "") -> str:
        """Words that a conversation needs only once, such as how to read a line."""
        is_new = (key or text) not in self._legends
        self._legends.add(key or text)
        return text if is_new else ""

    def begin_alone(self, seen: Observation) -> None:
        """Start a text that may be read without the messages before it."""
        self._legends.clear()
        self.met.clear()
        if self.policy != "once":
            self._told.clear()
        self.begin(seen)

    def begin(self, seen: Observation, same_turn: bool = False, same_offer: bool = False) -> None:
        """Start a new message. No text is given twice on a floor, with these exceptions.

        On a new turn, `never` describes the powers again, and `always` the cards in hand.
        What is on offer has its text all the same, unless the last message made the `same_offer`.
        """
        self._same_offer = same_offer
        is_new_turn = not (same_turn or same_offer)
        if seen.floor != self._floor or (is_new_turn and self.policy == "never"):
            self._floor = seen.floor
            self._told.clear()
        elif is_new_turn and self.policy == "always":
            self._told = {told for told in self._told if told[0] != "card"}

    def due(
        self, seen: Observation, kind: Kind, id: str, upgrades: int = 0, *, offered: bool = False
    ) -> bool:
        """Whether this text is to be given now; asking counts as giving it."""
        in_prompt = self.policy == "never" and (kind, id) in contents(self._ruleset, seen.character)
        # What the player holds says what it does, prompt or no prompt.
        if in_prompt and (offered or kind not in ("power", "relic")):
            return False
        is_new = (key := (kind, id, upgrades)) not in self._told
        self._told.add(key)
        self.met.add(key)
        return is_new or (offered and self.policy != "once" and not self._same_offer)

    def was_told(self, card: ShownCard) -> bool:
        """Whether an earlier message gave this card's text, so that it is left out now."""
        return ("card", card.id, card.upgrades) in self._told

    def own(self, kind: Kind, id: str, current: str = "") -> str:
        """A mod's description of what the compendium lacks: the `current` one, or the last seen."""
        own = self._names.modded.get((kind, id))
        if not own or not (description := current or own.description):
            return "No description."
        words = " ".join(word for word in description.split() if word != "NL")
        return self._names.scan(words.replace("*", ""))

    def heading(self, type: str, cost: int, rarity: str = "") -> str:
        """As in "cost 1 common Attack"."""
        price = self._names.say("[Unplayable]") if cost == UNPLAYABLE else f"cost {cost_text(cost)}"
        kind = self._names.name("keyword", type.capitalize())
        return f"{price} {rarity} {kind}" if rarity else f"{price} {kind}"

    def card(self, shown: ShownCard) -> str:
        """With the figures that it has now."""
        if shown.id not in self._ruleset.cards:
            return self.own("card", shown.id, shown.text)
        key = _SHAPES_A_TEXT(shown)
        if (text := self._cards.get(key)) is None:
            text = self._cards[key] = self._filled_in(shown)
        return text

    def _filled_in(self, shown: ShownCard) -> str:
        facts = self._ruleset.card(shown.id, shown.upgrades)
        figures: dict[str, int | str] = {**facts.figures}
        if shown.grown:
            figures["damage"] = figures["block"] = shown.grown
        if not facts.per:  # Such a card's text gives a rule, and what it comes to follows.
            now = {"damage": damage_text(shown), "block": shown.block, "magic": shown.second_block}
            figures |= {name: it for name, it in now.items() if it is not None and it != ""}
        text = self._names.say(facts.whole_text).format_map(figures)
        return f"{text} In all: {total}." if facts.per and (total := self.figures(shown)) else text

    def figures(self, shown: ShownCard, is_total: bool = False) -> str:
        """Only what the compendium cannot say of a card in hand."""
        parts = []
        if damage := damage_text(shown):
            repeats = "repeats" in self._ruleset.card(shown.id, shown.upgrades).tags
            parts.append(
                f"{damage} damage a hit" if repeats and not is_total else f"{damage} damage"
            )
        if shown.block is not None:
            parts.append(f"{shown.block} {self._names.say('[Block]')}")
        if shown.second_block is not None:
            parts.append(self._names.say("another {} in [Wrath]").format(shown.second_block))
        return ", ".join(parts)

    def printed_card(self, id: str, upgrades: int = 0) -> str:
        if id not in self._ruleset.cards:
            return self.own("card", id)
        facts = self._ruleset.card(id, upgrades)
        plain = ShownCard(id, upgrades, facts.type, facts.cost, "")
        return f"{self.heading(facts.type, facts.cost)}. {self.card(plain)}"

    def with_upgrade(self, id: str, upgrades: int = 0) -> str:
        """A card before and after its next upgrade, in one text."""
        cost, text = both_versions(self._ruleset, id, upgrades)
        kind = self._names.name("keyword", self._ruleset.cards[id].type.capitalize())
        price = f"cost {cost}" if cost else self._names.say("[Unplayable]")
        return f"{price} {kind}. {self._names.say(text)}"

    def relic(self, id: str) -> str:
        if facts := self._ruleset.relics.get(id):
            return self._names.say(facts.text)
        return self.own("relic", id)

    def potion(self, id: str, relics: Sequence[Relic] = ()) -> str:
        if facts := self._ruleset.potions.get(id):
            return self._names.say(facts.text_at(potency(self._ruleset, id, relics)))
        return self.own("potion", id)

    def power(self, id: str, amount: int | str = "X") -> str:
        if facts := self._ruleset.powers.get(id):
            text = self._names.say(facts.text).format(amount=amount)
            return _ONE_OF_MANY.sub(r"\1", text) if amount == 1 else text
        return self.own("power", id)

    def keyword(self, id: str) -> str:
        facts = self._ruleset.keywords.get(id)
        return self._names.say(facts.text) if facts else self.own("keyword", id)

    def of(self, kind: Kind, id: str, seen: Observation) -> str:
        if kind == "card":
            return self.printed_card(id)
        return self.relic(id) if kind == "relic" else self.potion(id, seen.relics)

    def held_power(self, power: Power, seen: Observation) -> str:
        """As in "Weak 2 (Hits deal 25% less, for 2 turns)"."""
        text = self._names.name("power", power.id)
        if has_amount(self._ruleset, power.id, power.amount):
            text += f" {power.amount}"
        notes = []
        is_common = self.policy == "always" and power.id in COMMON_POWERS
        if self.legend(text, power.id) if is_common else self.due(seen, "power", power.id):
            own = power.text and self.own("power", power.id, power.text)
            notes.append((own or self.power(power.id, power.amount)).removesuffix("."))
        if power.extra and power.id in _SECOND_FIGURES:
            notes.append(f"{power.extra} {_SECOND_FIGURES[power.id]}")
        if power.card:
            notes.append(self._names.name("card", power.card))
        return f"{text} ({': '.join(notes)})" if notes else text


def has_amount(ruleset: Ruleset, power: str, amount: int) -> bool:
    facts = ruleset.powers.get(power)
    return amount != NO_AMOUNT or bool(facts and "{amount}" in facts.text)


def damage_text(shown: ShownCard) -> str:
    """The damage per hit, by enemy where that differs."""
    if shown.damage is None:
        return ""
    if len(set(shown.against)) < 2:
        return str(shown.against[0] if shown.against else shown.damage)
    odd = [f"{each} vs [{at}]" for at, each in enumerate(shown.against) if each != shown.damage]
    return f"{shown.damage} ({', '.join(odd)})"


def counter_text(ruleset: Ruleset, relic: Relic) -> str:
    """A relic's counter; "" if it has none."""
    if relic.counter == USED_UP or (relic.id == "Omamori" and not relic.counter):
        return "READY" if relic.id == "Ancient Tea Set" else "USED"
    if relic.counter < 0:
        return ""
    facts = ruleset.relics.get(relic.id)
    return f"{relic.counter}/{facts.every}" if facts and facts.every else str(relic.counter)
