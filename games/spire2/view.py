"""The text that one reader is shown: the first game's, with the game's own words for each thing."""

from collections.abc import Sequence

from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.games.spire.view import History, View
from spire_mcp.games.spire.view.text.act_map import position_text, way_ahead
from spire_mcp.games.spire.view.text.contents import Entry
from spire_mcp.games.spire.view.text.effects import renumbering
from spire_mcp.games.spire.view.text.fight import FightText
from spire_mcp.games.spire.view.text.names import Label, counted
from spire_mcp.games.spire.view.text.overview import OverviewText, same_turn
from spire_mcp.games.spire.view.text.screens import ScreenText
from spire_mcp.games.spire.view.text.texts import Policy
from spire_mcp.games.spire2.names import SequelNames
from spire_mcp.games.spire2.prompts import prompt
from spire_mcp.games.spire2.session import NO_FACTS
from spire_mcp.games.spire2.things import Things
from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Thing
from spire_mcp.records.observation import Choice, Combat, Observation, ShownCard
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.text import Shown
from spire_mcp.reskins.words import fold

_HEADINGS = {
    "rewards": "Rewards (claim each that you want):",
    "boss_reward": "Choose one [Relic]:",
    "chest": "The chest holds:",
    "rest": "[term:Rest Site]. Choose one:",
    "shop": "[term:Shop]:",
    "card_reward": "Pick 1 card:",
}
_KINDS = {"relic": "[Relic]", "potion": "potion", "power": "buff or debuff"}


class SequelView(View):
    def __init__(self, reskin: Reskin, things: Things, texts: Policy = "always") -> None:
        names = SequelNames(reskin, things.words, NO_FACTS)
        super().__init__(reskin, things.words, texts, ruleset=NO_FACTS, names=names)
        self._things = things
        self._fight = _Fight(names, self._texts)
        self._screens = _Screens(names, self._texts, self._fight)
        self._overview = _Overview(names, self._texts)

    def _update(self, seen: Observation, whole_map: bool) -> Shown:
        last, self._last = self._last, seen
        kind = seen.screen.kind
        same_offer = last is not None and kind in ("shop", "grid") and last.screen.kind == kind
        self._texts.begin(seen, same_turn(last, seen), same_offer)
        lines = self._overview.lines(seen, last)
        if kind == "map" and (whole_map or self._mapped_act != seen.act):
            lines.append(self.map(seen, whole_map))
        screen = renumbering(self._numbered, seen) + self._screen(seen, last)
        self._numbered = seen
        if last is None:
            self._explained.clear()
        terms = [] if seen.over else self._glossary(lines + screen)
        return Shown("\n".join([*lines, *terms, *screen]))

    def _glossary(self, shown: list[str]) -> list[str]:
        """The game's tips, but for those that the reader has had or that `shown` holds."""
        lines = []
        for kind, id, _ in self._things.in_sight:
            if kind != "keyword" or ("keyword", id) in self._explained:
                continue
            name, tip = self._names.name("keyword", id), self._texts.own("keyword", id)
            self._explained.add(("keyword", id))
            if not any(name in line and tip.rstrip(".") in line for line in shown):
                lines.append(f" {name}: {tip}")
        return ["Terms:", *lines] if lines else []

    def effects(self, effects: Sequence[fx.Effect]) -> Shown:
        """Which copy went where between turns is not known, and the next screen has the piles."""
        told, between_turns = [], False
        for effect in effects:
            between_turns |= effect == fx.Stage("between_turns")
            if isinstance(effect, fx.CardsMoved):
                ends = {effect.source, effect.to}
                is_routine = between_turns and ends <= {"hand", "draw", "discard"}
                if is_routine or ("deck" in ends and effect.expected):
                    continue
            told.append(effect)
        return super().effects(told)

    def sightings(self, history: History, name: str) -> Shown | None:
        text = super().sightings(history, name)
        return (
            Shown(f"{text}\n Figures include the buffs and debuffs of the time.") if text else None
        )

    def rules(self) -> Shown:
        return Shown(self._names.say(prompt("rules")))

    def compendium(self, character: str, ascension: int) -> Shown:
        return self.rules()

    def entry(self, name: str, bestiary: bool = False, ascension: int = 0) -> Shown | None:
        named = (it for it in self._described() if fold(self._name(it)) == fold(name))
        return Shown("\n".join(map(self._entry, named))) or None

    def entry_names(self, bestiary: bool = False) -> list[str]:
        return sorted({self._name(thing) for thing in self._described()})

    def entries_in_sight(self, seen: Observation, bestiary: bool = False) -> dict[str, str]:
        return {self._name(thing): self._entry(thing) for thing in self._in_sight()}

    def descriptions_in_sight(self, seen: Observation) -> dict[str, str]:
        return {self._name(thing): self._names.scan(thing.text) for thing in self._in_sight()}

    def _described(self) -> list[Thing]:
        return [thing for thing in self._things.known.values() if thing.text]

    def _in_sight(self) -> list[Thing]:
        things = (self._things.known[key] for key in self._things.in_sight)
        return sorted((it for it in things if it.text), key=lambda it: it.kind != "keyword")

    def _name(self, thing: Thing) -> str:
        return self._names.card(fx.CardRef(thing.id, thing.upgrades))

    def _entry(self, thing: Thing) -> str:
        what = self._names.say(_KINDS.get(thing.kind, ""))
        if thing.kind == "card":
            what = self._texts.heading(thing.type or "card", thing.cost or 0).strip()
        return f"{self._name(thing)}{f' ({what})' if what else ''}: {self._names.scan(thing.text)}"


class _Fight(FightText):
    def hand(self, seen: Observation, combat: Combat) -> list[str]:
        heading, *cards = super().hand(seen, combat)
        return ["Hand:" if cards else heading, *cards]

    def card(self, held: ShownCard, seen: Observation, offered: bool = False) -> str:
        """The text holds the current figures, so it is given again whenever it changes."""
        texts = self._texts
        heading = texts.heading(held.type, held.cost) + (", targeted." if held.targets else ".")
        is_due = texts.due(seen, "card", f"{held.id}: {held.text}", offered=offered)
        return f"{heading} {texts.card(held)}" if is_due else heading

    def why_unplayable(self, held: ShownCard, seen: Observation) -> str:
        if held.cost == UNPLAYABLE:
            return self._names.say("it is [Unplayable]")
        if seen.combat and held.cost > seen.combat.energy:
            return "not enough energy"
        return "another cost or condition is not met"


class _Screens(ScreenText):
    def lines(self, seen: Observation) -> list[str]:
        screen, names = seen.screen, self._names
        match screen.kind:
            case "unsupported":
                return [prompt("unsupported").format(name=names.scan(screen.id))]
            case "game_over" | "menu":
                return super().lines(seen)
            case "event":
                # The cells of a board are in its picture.
                listed = zip(screen.choices, self._choices(seen), strict=True)
                return [self.story(screen), *(line for it, line in listed if it.amount is None)]
            case _ if not screen.choices:
                return ["Nothing can be chosen here just now."]
            case "map":
                heading = f"{position_text(seen, names)}Choose the next room:"
            case "grid" | "hand_select":
                heading = names.scan(screen.text) or "Pick cards."
                if screen.source:
                    heading = f"{names.card(screen.source)}: {heading}"
                if screen.selected:
                    heading += f" Picked so far: {counted(map(names.card, screen.selected))}."
            case "shop" if screen.id:
                heading = f"{names.name('event', screen.id)} offers:"
            case _:
                heading = names.say(_HEADINGS[screen.kind])
        return [heading, *self._choices(seen)]

    def _detail(self, choice: Choice, label: Label, seen: Observation) -> str:
        texts = self._texts
        if card := choice.card:
            if not texts.due(seen, "card", f"{card.id}: {card.text}", offered=True):
                return ""
            is_ranked = card.rarity in ("COMMON", "UNCOMMON", "RARE") and seen.screen.kind in (
                "card_reward",
                "shop",
            )
            heading = texts.heading(card.type, card.cost, card.rarity.lower() * is_ranked)
            return f"{heading}. {texts.card(card)} {self._names.scan(choice.text)}".rstrip()
        if choice.kind == "relic" or choice.kind == "potion":
            is_due = bool(label.text) and texts.due(seen, choice.kind, choice.id, offered=True)
            return label.text * is_due
        return way_ahead(choice.node, seen, self._names) if choice.node else label.text


class _Overview(OverviewText):
    _is_whole = True

    def lines(self, seen: Observation, last: Observation | None) -> list[str]:
        self._is_whole = seen.whole_deck
        return super().lines(seen, last)

    def _status(self, seen: Observation, last: Observation | None) -> str:
        return super()._status(seen, last).removesuffix(" Keys: none.")

    def _deck_line(self, deck: tuple[ShownCard, ...]) -> str:
        listed = counted(sorted(map(self._names.card, deck)))
        if self._is_whole:
            return f"Deck ({len(deck)}): {listed}"
        return "Deck: shown in the next fight" + f". It has {listed}, among others" * bool(deck)

    def _new_cards(self, seen: Observation, last: Observation | None) -> list[str]:
        return []

    def _knows(self, last: Observation | None, entry: Entry) -> bool:
        if last is None:
            return False
        offered = [choice.id for choice in last.screen.choices if choice.text]
        return entry[1] in (
            *offered,
            *(it.id for it in last.relics),
            *(it.id for it in last.potions),
        )

    def deck(self, seen: Observation) -> list[str]:
        texts, lines, self._is_whole = self._texts, {}, seen.whole_deck
        for card in seen.deck:
            if card.text:
                heading = texts.heading(card.type or "card", card.cost)
                lines[self._names.card(card)] = f"{heading}. {texts.card(card)}"
        return [self._deck_line(seen.deck), *(f"{name}: {text}" for name, text in lines.items())]
