"""All the text that one reader is shown of one run."""

from collections.abc import Sequence

from spire_mcp.compendium.names import Kind
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.games.spire.view.observe.items import Modded
from spire_mcp.games.spire.view.text.act_map import map_text
from spire_mcp.games.spire.view.text.contents import Entry
from spire_mcp.games.spire.view.text.effects import EffectText, renumbering
from spire_mcp.games.spire.view.text.fight import PILES, FightText, PileName, referred_piles
from spire_mcp.games.spire.view.text.history import History, PlayedFloor, history_line
from spire_mcp.games.spire.view.text.names import Label, Names
from spire_mcp.games.spire.view.text.overview import OverviewText, same_turn
from spire_mcp.games.spire.view.text.pages import Pages, compendium_page
from spire_mcp.games.spire.view.text.screens import ScreenText
from spire_mcp.games.spire.view.text.sightings import enemies_called, sightings_text
from spire_mcp.games.spire.view.text.summary import Summariser
from spire_mcp.games.spire.view.text.texts import Policy, Texts
from spire_mcp.records.effects import Effect
from spire_mcp.records.entries import Phase
from spire_mcp.records.observation import Combat, Observation, ShownCard
from spire_mcp.records.payloads import SpireObservation
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.text import Shown


def _joined(lines: Sequence[str]) -> Shown:
    return Shown("\n".join(lines))


class View:
    """`update` leaves out what earlier calls of `update`, `state` and `map` have shown."""

    def __init__(
        self,
        reskin: Reskin,
        modded: Modded,
        texts: Policy = "always",
        bestiary: bool = False,
        ruleset: Ruleset = STANDARD,
        names: Names | None = None,
    ) -> None:
        names = self._names = names or Names(reskin, modded, ruleset)
        self._texts = Texts(names, texts)
        self._fight = FightText(names, self._texts)
        self._screens = ScreenText(names, self._texts, self._fight)
        self._overview = OverviewText(names, self._texts)
        self._effects = EffectText(names)
        self._pages = Pages(names, self._texts)
        self._summary = Summariser(names, self._texts)
        self._last: Observation | None = None
        self._numbered: Observation | None = None  # Like `_last`, but `state` keeps it.
        self._mapped_act: int | None = None
        self._past_floors: dict[PlayedFloor, str] = {}
        self._explained: set[Entry] = set()
        self._bestiary = bestiary

    @property
    def texts(self) -> Policy:
        return self._texts.policy

    @texts.setter
    def texts(self, policy: Policy) -> None:
        self._texts.policy = policy

    def forget(self) -> None:
        """The reader starts a new conversation, and has seen nothing."""
        self._last = self._numbered = self._mapped_act = None
        self._texts.forget()

    def state(self, seen: Observation) -> Shown:
        """The current screen in full."""
        self._last = None
        self._texts.forget()
        # A host may have dropped the map from its context by now.
        if self.texts == "always" or seen.screen.kind == "map":
            self._mapped_act = None
        return self._update(seen, whole_map=self.texts == "never")

    def update(self, seen: Observation) -> Shown:
        return self._update(seen, whole_map=False)

    def _update(self, seen: Observation, whole_map: bool) -> Shown:
        if seen.screen.kind == "menu":
            return self.screen(seen)
        last, self._last = self._last, seen
        self._texts.begin(seen, same_turn(last, seen), _same_offer(last, seen))
        lines = self._overview.lines(seen, last)
        if seen.screen.kind == "map" and (whole_map or self._mapped_act != seen.act):
            lines.append(self.map(seen, whole_map))
        if self.texts != "never" and not seen.over:
            # Under a reskin, a card's text is no use without the meaning of its words.
            if last is None:
                self._explained.clear()
            lines += self._pages.glossary(seen, last, self._explained)
        if self._bestiary and self.texts == "once":
            met = self._pages.foes(last) if last else {}
            lines += [text for name, text in self._pages.foes(seen).items() if name not in met]
        lines += self._effects.fight_start(seen)
        lines += renumbering(self._numbered, seen)
        self._numbered = seen
        return _joined(lines + self._screen(seen, last))

    def screen(self, seen: Observation) -> Shown:
        self._texts.begin_alone(seen)
        return _joined(self._screen(seen, None))

    def _screen(self, seen: Observation, last: Observation | None) -> list[str]:
        combat, kind = seen.combat, seen.screen.kind
        if not combat or seen.over:
            return self._screens.lines(seen)
        lines = self._fight.sides(seen, combat)
        if kind != "hand_select":  # There the hand is the list of choices.
            lines += self._fight.hand(seen, combat)
        earlier = last.combat if last and same_turn(last, seen) else None
        in_full = _piles_to_list(self._names.ruleset, combat, earlier)
        was = last.combat if last and last.floor == seen.floor and self.texts != "never" else None
        is_stale = was and was.exhaust == combat.exhaust  # Its cards are out of play.
        omits = is_stale and "exhaust" not in referred_piles(self._names.ruleset, combat)
        lines += self._fight.piles(combat, in_full, "exhaust" if omits else "")
        return lines if kind == "combat" else lines + self._screens.lines(seen)

    def overview(self, seen: Observation) -> Shown:
        self._texts.begin_alone(seen)
        return _joined(self._overview.lines(seen, None))

    def hand(self, seen: Observation) -> Shown:
        if not seen.combat:
            return Shown("You have no hand outside a fight.")
        self._texts.begin_alone(seen)
        return _joined([f"Energy {seen.combat.energy}.", *self._fight.hand(seen, seen.combat)])

    def story(self, seen: Observation) -> Shown:
        return Shown(self._screens.story(seen.screen))

    def map(self, seen: Observation, whole: bool = True) -> Shown:
        """Unless `whole`, only the rooms that can still be reached."""
        self._mapped_act = seen.act
        return Shown(map_text(seen, self._names, whole))

    def deck(self, seen: Observation) -> Shown:
        return _joined(self._overview.deck(seen))

    def pile(self, seen: Observation, pile: PileName) -> Shown:
        if not seen.combat:
            return Shown("There are no piles outside a fight.")
        return Shown(self._fight.pile(seen.combat, pile))

    def effects(self, effects: Sequence[Effect]) -> Shown:
        return Shown(self._effects.text(effects))

    def history(
        self, history: History, only: int | None = None, now: Observation | None = None
    ) -> Shown:
        choosing_on = now.floor if now and now.screen.kind in ("rewards", "card_reward") else None
        lines, floors = [], history.floors
        for floor in floors:
            if only not in (None, floor.number):
                continue
            if floor is floors[-1] or floor.number == choosing_on:
                lines.append(history_line(floor, self._names, floor.number == choosing_on))
                continue
            if floor not in self._past_floors:
                self._past_floors[floor] = history_line(floor, self._names, False)
            lines.append(self._past_floors[floor])
        return _joined(lines)

    def sightings(self, history: History, name: str) -> Shown | None:
        """What the player has seen the enemy of this name do. None if it names no enemy."""
        fights = history.fights_by_enemy()
        if not (ids := enemies_called(name, fights, self._names)):
            return None
        return _joined([sightings_text(id, fights[id], self._names) for id in ids if id in fights])

    def summary(self, seen: Observation, phase: Phase = "play") -> SpireObservation:
        return self._summary.of(seen, phase)

    def name(self, kind: Kind, id: str) -> Shown:
        return Shown(self._names.name(kind, id))

    def character(self, character: str) -> Shown:
        return Shown(self._names.character(character))

    def card_labels(self, cards: Sequence[ShownCard]) -> list[Label]:
        return self._names.card_labels(cards)

    def choice_labels(self, seen: Observation) -> list[Label]:
        return self._names.choice_labels(seen)

    def why_unplayable(self, card: ShownCard, seen: Observation) -> Shown:
        return Shown(self._fight.why_unplayable(card, seen))

    def rules(self) -> Shown:
        return _joined(self._pages.rules())

    def compendium(self, character: str, ascension: int) -> Shown:
        names = self._names
        return compendium_page(names.reskin, character, self._bestiary, ascension, names.ruleset)

    def entry(self, name: str, bestiary: bool = False, ascension: int = 0) -> Shown | None:
        entry = self._pages.entry(name, bestiary, ascension)
        return None if entry is None else Shown(entry)

    def entries_in_sight(self, seen: Observation, bestiary: bool = False) -> dict[str, str]:
        """The entries, by shown name, of all that is on screen and of all that those mention."""
        return self._pages.in_sight(seen, bestiary)

    def descriptions_in_sight(self, seen: Observation) -> dict[str, str]:
        """The same entries without their headings, and without the enemies."""
        return self._pages.descriptions(seen)

    def option_words(self, words: str) -> Shown:
        """An option's label, or what it does, as `choice_labels` gives it."""
        return Shown(self._names.scan(words))

    def entry_names(self, bestiary: bool = False) -> list[str]:
        return self._pages.entry_names(bestiary)


def _same_offer(last: Observation | None, seen: Observation) -> bool:
    """A long list from which one entry has just been taken."""
    kind = seen.screen.kind
    return bool(last and kind in ("shop", "grid") and last.screen.kind == kind)


def _piles_to_list(ruleset: Ruleset, combat: Combat, earlier: Combat | None) -> set[PileName]:
    if not earlier:
        return set(PILES)
    changed = {pile for pile in PILES if getattr(combat, pile) != getattr(earlier, pile)}
    return changed | referred_piles(ruleset, combat)
