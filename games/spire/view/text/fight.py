"""A fight: the enemies, the player, the hand and the piles."""

from collections.abc import Collection
from typing import Literal

from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.view.observe.stance import NEUTRAL
from spire_mcp.games.spire.view.text.names import Names, copies_of, counted
from spire_mcp.games.spire.view.text.texts import Texts
from spire_mcp.games.spire.view.text.totals import in_all
from spire_mcp.records.observation import Combat, Enemy, Intent, Observation, Orb, Power, ShownCard

PileName = Literal["draw", "discard", "exhaust"]
PILES: dict[PileName, str] = {"draw": "Draw", "discard": "Discard", "exhaust": "[Exhaust]"}


def intent_text(intent: Intent, names: Names) -> str:
    damage = "" if intent.damage is None else f" for {intent.damage}"
    hits = f"x{intent.hits}" if intent.hits > 1 else ""
    return names.intent(intent.kind).format(damage + hits)


def orbs_text(orbs: tuple[Orb, ...], names: Names) -> str:
    listed = [f"{names.name('keyword', orb.id)} {orb.passive}/{orb.evoke}" for orb in orbs]
    return ", ".join(listed) or "none"


def stance_text(stance: str | None, names: Names) -> str:
    if stance is None:
        return "not known"
    return "none" if stance == NEUTRAL else names.name("keyword", stance)


def pile_names(combat: Combat, pile: PileName, names: Names) -> list[str]:
    shown = [label.name for label in names.card_labels(getattr(combat, pile))]
    # By shown name, since the order of the ids would hint at the real ones.
    return sorted(shown) if pile == "draw" and not combat.draw_in_order else shown


def referred_piles(ruleset: Ruleset, combat: Combat) -> set[PileName]:
    """The piles that a card in hand draws on by name."""
    tags = {
        tag
        for each in combat.hand
        if each.id in ruleset.cards
        for tag in ruleset.card(each.id, each.upgrades).tags
    }
    return {pile for pile in PILES if f"reads_{pile}_pile" in tags}


class FightText:
    def __init__(self, names: Names, texts: Texts) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self._texts = texts

    def sides(self, seen: Observation, combat: Combat) -> list[str]:
        lines = [f"Turn {combat.turn}. Enemies:"]
        for index, enemy in enumerate(combat.enemies):
            lines.append(self._enemy(index, enemy) + self._powers(enemy.powers, seen))
        if sum(enemy.intent.hits for enemy in combat.enemies if enemy.intent.total) > 1:
            lines.append(f"Incoming damage: {combat.incoming}")
        say = self._names.say
        body = f"HP {seen.hp}/{seen.max_hp}"
        if combat.block or self._texts.policy == "never":
            body += f", {say('[Block]')} {combat.block}"
        powers = self._powers(combat.powers, seen)
        lines.append(f"You: {body}, energy {combat.energy}.{powers}")
        if combat.stance not in (None, NEUTRAL) or seen.character == "watcher":
            lines.append(f"{say('[Stance]')}: {self._stance(combat.stance, seen)}")
        if combat.orb_slots:
            legend = self._texts.legend(say(" slots; passive/[Evoke]; front first"))
            heading = f"{say('[Orb]s')} ({len(combat.orbs)}/{combat.orb_slots}{legend})"
            lines.append(f"{heading}: {orbs_text(combat.orbs, self._names)}")
        return lines

    def _stance(self, stance: str | None, seen: Observation) -> str:
        text = stance_text(stance, self._names)
        if stance and stance != NEUTRAL and self._texts.due(seen, "keyword", stance):
            return f"{text} ({self._texts.keyword(stance).removesuffix('.')})"
        return text

    def _enemy(self, index: int, enemy: Enemy) -> str:
        names = self._names
        line = f"[{index}] {names.name('monster', enemy.id)}: HP {enemy.hp}/{enemy.max_hp}"
        if enemy.block:
            line += f", {names.say('[Block]')} {enemy.block}"
        if enemy.down:
            line += ", down (cannot be targeted)"
        intent = intent_text(enemy.intent, names)
        return f"{line}. Intent: {intent}."

    def _powers(self, powers: tuple[Power, ...], seen: Observation) -> str:
        listed = [self._texts.held_power(power, seen) for power in powers]
        return f" {', '.join(listed)}" if listed else ""

    def hand(self, seen: Observation, combat: Combat) -> list[str]:
        if not combat.hand:
            return ["Hand: empty"]
        labels = [label.name for label in self._names.card_labels(combat.hand)]
        legend = self._texts.legend(" (figures include all modifiers)")
        if not legend and any(map(self._texts.was_told, combat.hand)):
            legend = self._texts.legend(" (texts given above still hold; figures are current)")
        lines = [f"Hand{legend}:"]
        for label, copies in copies_of(labels).items():
            held = combat.hand[labels.index(label)]
            line = f"{copies}x {label}" if copies > 1 else label
            line += f": {self.card(held, seen)}"
            if not held.playable and held.cost != UNPLAYABLE and seen.screen.kind == "combat":
                line += f" Can't play: {self.why_unplayable(held, seen)}."
            lines.append(line)
        return lines

    def card(self, held: ShownCard, seen: Observation, offered: bool = False) -> str:
        texts = self._texts
        heading = texts.heading(held.type, held.cost) + (", targeted." if held.targets else ".")
        if texts.due(seen, "card", held.id, held.upgrades, offered=offered):
            heading += f" {texts.card(held)}"
        elif figures := texts.figures(held):
            heading += f" {figures}."
        total = in_all(self._ruleset, held, seen)
        return f"{heading} In all: {texts.figures(total, is_total=True)}." if total else heading

    def why_unplayable(self, held: ShownCard, seen: Observation) -> str:
        combat, say = seen.combat, self._names.say
        if not combat or seen.screen.kind != "combat":
            return "no card can be played on this screen"
        if held.cost == UNPLAYABLE:
            return say("it is [Unplayable]")
        if held.cost > combat.energy:
            return "not enough energy"
        if held.type == "ATTACK" and any(power.id == "Entangled" for power in combat.powers):
            return say("you are [power:Entangled]")
        limit = self._ruleset.relics["Velvet Choker"].amount
        if any(relic.id == "Velvet Choker" and relic.counter >= limit for relic in seen.relics):
            return say("[relic:Velvet Choker]'s limit is reached")
        nothing_playable = not any(each.playable for each in combat.hand)
        if nothing_playable and any(each.id == "Normality" for each in combat.hand):
            return say("[card:Normality]'s limit is reached")
        return "its condition is not met"

    def piles(self, combat: Combat, in_full: Collection[PileName], omit: str = "") -> list[str]:
        """The draw pile, and each other pile that holds a card."""
        return [
            self.pile(combat, pile, as_update=True)
            if pile in in_full or not size
            else f"{self._names.say(title)} pile ({size})"
            for pile, title in PILES.items()
            if ((size := len(getattr(combat, pile))) or pile == "draw") and pile != omit
        ]

    def pile(self, combat: Combat, pile: PileName, as_update: bool = False) -> str:
        held = pile_names(combat, pile, self._names)
        title = f"{self._names.say(PILES[pile])} pile"
        if not held:
            return f"{title}: empty"
        if pile != "draw":
            return f"{title} ({len(held)}): {counted(held)}"
        if combat.draw_in_order:
            return f"{title} ({len(held)}, top first): {', '.join(held)}"
        legend = self._texts.legend(", unordered") if as_update else ", unordered"
        return f"{title} ({len(held)}{legend}): {counted(held)}"
