"""The player outside any one screen: HP, gold, keys, deck, relics and potions."""

from spire_mcp.games.spire.view.text.contents import Entry, on_screen, unseen_gains
from spire_mcp.games.spire.view.text.names import Names, copies_of, counted
from spire_mcp.games.spire.view.text.texts import Texts, counter_text
from spire_mcp.records.observation import Observation, Relic, ShownCard

# A changed deck is listed again only here. The effects tell each change, and a fight every card.
_DECK_MATTERS = ("shop",)


class OverviewText:
    def __init__(self, names: Names, texts: Texts) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self._texts = texts
        self._deck: tuple[tuple[ShownCard, ...], str] = (), "Deck: empty"
        self._listed: tuple[ShownCard, ...] = ()  # the deck as the reader last had it in full

    def lines(self, seen: Observation, last: Observation | None) -> list[str]:
        """Only the parts that differ from `last`, the overview that the reader has."""
        lines = []
        if not last or last.act != seen.act or last.boss != seen.boss:
            lines.append(self._run(seen))
        if not last or _status_is_due(last, seen):
            lines.append(self._status(seen, last))
        if not last or (self._listed != seen.deck and seen.screen.kind in _DECK_MATTERS):
            self._listed = seen.deck
            lines.append(self._deck_line(seen.deck))
        lines += self._new_cards(seen, last)
        if not last or last.relics != seen.relics:
            lines += self._relics(seen, last)
        if not last or _belt_has_news(last, seen):
            lines.append(self._potions(seen, last))
        return lines

    def _run(self, seen: Observation) -> str:
        names = self._names
        level = (
            f"{names.character(seen.character)}, {names.say('[term:Ascension]')} {seen.ascension}"
        )
        boss = f", boss: {names.name('encounter', seen.boss)}" if seen.boss else ""
        return f"{level}. Act {seen.act}{boss}."

    def _status(self, seen: Observation, last: Observation | None) -> str:
        hp = "" if seen.combat else f" HP {seen.hp}/{seen.max_hp}."  # A fight shows it anyway.
        floor = "" if last else f"Floor {seen.floor}."  # The effects tell of a new one.
        status = f"{floor}{hp} Gold {seen.gold}.".lstrip()
        if last and last.keys == seen.keys:
            return status
        return f"{status} Keys: {', '.join(map(self._names.key, seen.keys)) or 'none'}."

    def _deck_line(self, deck: tuple[ShownCard, ...]) -> str:
        if deck != self._deck[0]:
            listed = counted(label.name for label in self._names.card_labels(deck))
            self._deck = deck, f"Deck ({len(deck)}): {listed}"
        return self._deck[1]

    def _new_cards(self, seen: Observation, last: Observation | None) -> list[str]:
        return [
            f"New card {self._names.card(card)}: {self._texts.printed_card(card.id, card.upgrades)}"
            for card in unseen_gains(self._ruleset, seen, last)
            if self._texts.due(seen, "card", card.id, card.upgrades)
        ]

    def deck(self, seen: Observation) -> list[str]:
        """The deck with each card's text."""
        texts, labels = self._texts, [each.name for each in self._names.card_labels(seen.deck)]
        lines = [f"Deck ({len(labels)}):"]
        for label, copies in copies_of(labels).items():
            card = seen.deck[labels.index(label)]
            name = f"{copies}x {label}" if copies > 1 else label
            lines.append(f"{name}: {texts.heading(card.type, card.cost)}. {texts.card(card)}")
        return lines

    def _relics(self, seen: Observation, last: Observation | None) -> list[str]:
        say = self._names.say
        if not last or any(not seen.has_relic(relic.id) for relic in last.relics):
            heading = say("[Relic]s:" if seen.relics else "[Relic]s: none")
            return [heading, *(self._described(relic, seen) for relic in seen.relics)]
        changed = [relic for relic in seen.relics if relic not in last.relics]
        lines = [
            f"{say('New [Relic]')} {self._described(relic, seen)}"
            for relic in changed
            if not self._knows(last, ("relic", relic.id))
            or (relic.counter >= 0 and not last.has_relic(relic.id))
        ]
        counters = [
            each
            for each in changed
            if last.has_relic(each.id) and counter_text(self._ruleset, each)
        ]
        # At any other time the effects have told of them.
        if counters and seen.combat and not same_turn(last, seen):
            lines.append(f"{say('[Relic] counters')}: {', '.join(map(self._relic, counters))}")
        return lines

    def _relic(self, relic: Relic) -> str:
        name, counter = self._names.name("relic", relic.id), counter_text(self._ruleset, relic)
        return f"{name} ({counter})" if counter else name

    def _described(self, relic: Relic, seen: Observation) -> str:
        if self._texts.due(seen, "relic", relic.id):
            return f"{self._relic(relic)}: {self._texts.relic(relic.id)}"
        return self._relic(relic)

    def _knows(self, last: Observation | None, entry: Entry) -> bool:
        """Whether the reader holds this already, or has just been offered it with its text."""
        if not last:
            return False
        if self._texts.policy == "never":
            return entry[0] == "relic" and last.has_relic(entry[1])
        return entry in on_screen(self._ruleset, last)

    def _potions(self, seen: Observation, last: Observation | None) -> str:
        listed = []
        for id, copies in copies_of(potion.id for potion in seen.potions).items():
            text = counted([self._names.name("potion", id)] * copies)
            if not self._knows(last, ("potion", id)) and self._texts.due(seen, "potion", id):
                text += f" ({self._texts.of('potion', id, seen).removesuffix('.')})"
            listed.append(text)
        return f"Potions ({len(seen.potions)}/{seen.potion_slots}): {', '.join(listed) or 'none'}"


def same_turn(last: Observation | None, seen: Observation) -> bool:
    if not (last and last.combat and seen.combat) or (seen.combat.new_turn and last is not seen):
        return False
    return (last.floor, last.combat.turn) == (seen.floor, seen.combat.turn)


def _status_is_due(last: Observation, seen: Observation) -> bool:
    """On entering a room and after a fight. The effects give each figure that changes between."""
    if last.keys != seen.keys:
        return True
    if seen.combat:
        return False
    return bool(last.combat) or last.floor != seen.floor


def _belt_has_news(last: Observation, seen: Observation) -> bool:
    """That a potion was used is plain from the call that used it."""
    before, now = [potion.id for potion in last.potions], [potion.id for potion in seen.potions]
    is_new = before != now and any(now.count(id) > before.count(id) for id in now)
    return is_new or last.potion_slots != seen.potion_slots
