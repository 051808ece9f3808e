"""A card in a run, and the registry that gives each game id its behaviour."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, TypeVar

from spire_mcp.compendium.facts.cards import CardFacts
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.engine.combat.hooks import overridden
from spire_mcp.engine.state import Flat, duplicate

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.play import Play
    from spire_mcp.engine.game import Game


class Card(Flat):
    """One copy of a card. Most cards need only a function; the rest subclass this for its hooks."""

    ruleset: Ruleset
    facts: CardFacts
    uid: int  # Shared by a card in the deck and its stand-ins during a fight.
    id: str
    type: str
    cost: int  # For the rest of the fight.
    cost_now: int  # For this turn.
    damage: int
    block: int
    magic: int
    misc: int
    exhaust: bool
    upgrades: int = 0
    free_once: bool = False
    retain_once: bool = False
    bottled: str | None = None  # The id of the relic that holds it.

    restricts: ClassVar[bool] = False  # Whether `allows` is to be asked while it is in hand.
    hooks: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.hooks = overridden(cls)

    @property
    def can_upgrade(self) -> bool:
        if self.facts.upgrade is None or self.type in ("STATUS", "CURSE"):
            return False
        return not self.upgrades or "endless_upgrades" in self.facts.tags

    def upgrade(self) -> None:
        """Upgrade if possible, keeping whatever the numbers have gained or lost."""
        old, new = self.facts, self.ruleset.card(self.id, self.upgrades + 1)
        if old == new:
            return
        self.facts = new
        self.upgrades += 1
        self.damage += new.damage - old.damage
        self.block += new.block - old.block
        self.magic += new.magic - old.magic
        self.exhaust = new.exhaust
        if new.cost != old.cost:
            self.rebase_cost(new.cost)

    def rebase_cost(self, cost: int) -> None:
        if self.cost_now > 0:
            self.cost_now = max(0, self.cost_now + cost - self.cost)
        self.cost = cost

    def set_cost_for_turn(self, cost: int) -> None:
        if self.cost_now >= 0:
            self.cost_now = max(0, cost)

    def change_cost(self, change: int) -> None:
        """Change the cost for the fight; a discount for this turn still counts on top."""
        if self.cost >= 0:
            discount = self.cost - self.cost_now
            self.cost = max(0, self.cost + change)
            self.cost_now = max(0, self.cost - discount)

    def cut_cost(self, cut: int) -> None:
        """Take this turn's cost, less `cut`, as the cost for the fight."""
        if self.cost_now > 0:
            self.cost = self.cost_now = max(0, self.cost_now - cut)
        elif self.cost >= 0:
            self.cost, self.cost_now = max(0, self.cost - cut), 0

    def randomize_cost(self, game: Game) -> None:
        cost = game.rng.card_random.between(0, self.ruleset.basics.max_random_cost)
        if cost != self.cost:
            self.cost = self.cost_now = cost

    def twin(self) -> Card:
        """The same card again: what changes one for the fight or the run changes both."""
        return duplicate(self)

    def play(self, play: Play) -> None:
        _EFFECTS[self.id](play)

    def can_play(self, combat: Combat) -> bool:
        """The card's own condition, apart from its cost."""
        return True

    def allows(self, combat: Combat, other: Card) -> bool:
        return True

    def on_made(self, game: Game) -> None:
        """A fresh copy has just come into being, in or out of a fight."""

    def on_removed_from_deck(self, game: Game) -> None: ...
    def on_drawn(self, combat: Combat) -> None: ...
    def on_discarded_by_hand(self, combat: Combat) -> None: ...
    def on_exhausted(self, combat: Combat) -> None: ...
    def on_retained(self, combat: Combat) -> None: ...
    def on_turn_end_in_hand(self, combat: Combat) -> None: ...
    def on_other_played_in_hand(self, combat: Combat, other: Card) -> None: ...
    def on_scry_in_discard(self, combat: Combat) -> None: ...
    def on_stance_change_in_discard(self, combat: Combat) -> None: ...

    # The next four reach a card in the hand, the draw pile or the discard pile, if it `watches`.
    watches: ClassVar[bool] = False

    def on_turn_start(self, combat: Combat) -> None: ...
    def on_any_played(self, combat: Combat, other: Card) -> None: ...
    def on_any_discarded(self, combat: Combat) -> None: ...
    def on_player_hurt(self, combat: Combat) -> None: ...


Effect = Callable[["Play"], None]
Behaviour = TypeVar("Behaviour", bound="Effect | type[Card]")

_EFFECTS: dict[str, Effect] = {}
_CLASSES: dict[str, type[Card]] = {}


def card(*ids: str) -> Callable[[Behaviour], Behaviour]:
    """Register a function of the play, or a subclass of `Card`, for these game ids."""

    def register(behaviour: Behaviour) -> Behaviour:
        registry = _CLASSES if isinstance(behaviour, type) else _EFFECTS
        registry.update(dict.fromkeys(ids, behaviour))  # type: ignore[arg-type]
        return behaviour

    return register


def build_card(ruleset: Ruleset, id: str, uid: int) -> Card:
    """Content calls `Game.new_card`, which supplies the uid."""
    facts = ruleset.cards[id]
    return _CLASSES.get(id, Card)(
        ruleset, facts, uid, id, facts.type, facts.cost, facts.cost,
        facts.damage, facts.block, facts.magic, facts.misc, facts.exhaust,
    )  # fmt: skip
