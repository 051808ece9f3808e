"""Cards, relics, potions and powers as a player sees them, and a note of any that are modded."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from spire_mcp.bridge import wire
from spire_mcp.compendium.names import Kind, real_names
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.games.spire.view.observe.translated_events import figures_only
from spire_mcp.records.observation import Potion, Power, Relic, ShownCard

EMPTY_SLOT = "Potion Slot"
BOMB = "TheBomb"  # The game gives each bomb a serial number, so that bombs do not stack.

Source = TypeVar("Source")
Result = TypeVar("Result")


class Latest(Generic[Source, Result]):
    """A function that remembers its last result, for parts of a state that seldom change."""

    def __init__(self, function: Callable[[Source], Result]) -> None:
        self._function = function
        self._last: tuple[Source, Result] | None = None

    def __call__(self, source: Source) -> Result:
        last = self._last
        if not last or (source is not last[0] and source != last[0]):
            last = self._last = source, self._function(source)
        return last[1]


class OwnWords(NamedTuple):
    """What a mod says of its own content."""

    name: str
    description: str


Modded = dict[tuple[Kind, str], OwnWords]


@per_ruleset
def _spellings(_: Ruleset, kind: Kind) -> dict[str, str]:
    """Ids by id or name in lower case, which is how the mod writes its choices."""
    names = real_names(kind)
    return {name.casefold(): id for id, name in names.items()} | {id.casefold(): id for id in names}


class ItemReader:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.modded: Modded = {}
        self.keeps_language = False  # With real names on show, prose in any language may pass.
        self.hides_prose = False
        self._cards: dict[wire.Card, ShownCard] = {}
        self._powers: dict[wire.Power, Power] = {}

    def note_language(self, game: wire.GameState) -> None:
        """The game is in another language if its names for most of what is held are not ours."""
        named = {(real_names("card").get(each.id), each.name) for each in game.deck}
        named |= {(real_names("relic").get(each.id), each.name) for each in game.relics}
        differ = [ours.casefold() not in theirs.casefold() for ours, theirs in named if ours]
        self.hides_prose = not self.keeps_language and 2 * sum(differ) > len(differ)

    def _prose(self, description: str | None) -> str:
        return figures_only(description or "") if self.hides_prose else description or ""

    def note(self, kind: Kind, id: str, name: str, description: str | None = None) -> str:
        """The compendium's spelling of `id`. If it has none, the mod's own words are kept."""
        if id in real_names(kind):
            return id
        if known := _spellings(self.ruleset, kind).get(id.casefold()):
            return known
        if description or (kind, id) not in self.modded:
            self.modded[kind, id] = OwnWords(name, self._prose(description))
        return id

    def forget(self) -> None:
        self._cards.clear()
        self._powers.clear()

    def cards(self, listed: Iterable[wire.Card] | None) -> tuple[ShownCard, ...]:
        known = self._cards
        return tuple([known.get(card) or self.card(card) for card in listed or ()])

    def card(self, card: wire.Card) -> ShownCard:
        if seen := self._cards.get(card):
            return seen
        id = self.note("card", card.id, card.name.partition("+")[0], card.description)
        facts = self.ruleset.cards.get(id)
        seen = self._cards[card] = ShownCard(
            id,
            card.upgrades,
            card.type,
            0 if card.free_to_play_once and card.cost > 0 else card.cost,
            card.uuid,
            targets=card.has_target,
            grown=card.misc if facts and 0 < facts.misc < card.misc else 0,
            bottled=bool(card.bottled),
            text="" if facts else self._prose(card.description),
        )
        return seen

    def card_called(self, name_or_id: str) -> str:
        """The id of a card that the mod gives only by name, perhaps in another language."""
        name = name_or_id.partition("+")[0]
        return self.note("card", name.casefold(), name)

    def relic(self, relic: wire.Relic) -> Relic:
        return Relic(self.note("relic", relic.id, relic.name, relic.description), relic.counter)

    def relics(self, held: Iterable[wire.Relic]) -> tuple[Relic, ...]:
        return tuple([self.relic(relic) for relic in held])

    def potion_id(self, potion: wire.Potion) -> str:
        return self.note("potion", potion.id, potion.name)

    def belt(self, slots: Iterable[wire.Potion]) -> tuple[Potion, ...]:
        return tuple(
            Potion(self.potion_id(held), slot, held.can_use, held.can_discard, self._targets(held))
            for slot, held in enumerate(slots)
            if held.id != EMPTY_SLOT
        )

    def powers(self, listed: Iterable[wire.Power] | None) -> tuple[Power, ...]:
        known = self._powers
        return tuple([known.get(power) or self._power(power) for power in listed]) if listed else ()

    def _power(self, power: wire.Power) -> Power:
        id = BOMB if power.id.startswith(BOMB) else power.id
        id = self.note("power", id, power.name, power.description)
        is_modded = ("power", id) in self.modded
        seen = Power(
            id,
            power.amount,
            power.misc if power.damage is None else power.damage,
            self.card(power.card).id if power.card else None,
            self._prose(power.description) if is_modded else "",
        )
        if not is_modded:  # A mod's latest description has to be noted each time.
            self._powers[power] = seen
        return seen

    def _targets(self, potion: wire.Potion) -> bool:
        # The stock mod says that every thrown potion needs a target.
        facts = self.ruleset.potions.get(potion.id)
        return facts.target if facts else potion.requires_target
