"""Statuses and curses."""

from functools import partial

from spire_mcp.engine.card import Card, card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.game import Game
from spire_mcp.engine.powers.common import Frail, Weak


@card("Wound", "Dazed", "Slimed", "Injury", "Clumsy", "Writhe", "AscendersBane", "CurseOfTheBell")
class NoEffect(Card):
    """Playing one, where a relic allows it, has no effect of its own."""

    def play(self, play: Play) -> None: ...


class HarmsAtTurnEnd(NoEffect):
    """Does its harm, and leaves the hand, if it is held as the turn ends."""

    def on_turn_end_in_hand(self, combat: Combat) -> None:
        combat.act_from_hand(self)

    def play(self, play: Play) -> None:
        if play.quiet:
            self.harm(play)

    def harm(self, play: Play) -> None: ...


@card("Burn", "Decay")
class Burn(HarmsAtTurnEnd):
    def harm(self, play: Play) -> None:
        play.combat.later(play.player.take_hit, play.magic, play.player, "thorns")


# These two name no source so that, like an enemy's debuff, they last through the next turn.


@card("Doubt")
class Doubt(HarmsAtTurnEnd):
    def harm(self, play: Play) -> None:
        play.combat.later(play.player.suffer, Weak, play.extra, None)


@card("Shame")
class Shame(HarmsAtTurnEnd):
    def harm(self, play: Play) -> None:
        play.combat.later(play.player.suffer, Frail, play.extra, None)


@card("Regret")
class Regret(HarmsAtTurnEnd):
    def on_turn_end_in_hand(self, combat: Combat) -> None:
        self.magic = len(combat.piles.hand)
        super().on_turn_end_in_hand(combat)

    def harm(self, play: Play) -> None:
        play.lose_hp(play.magic * play.extra)


@card("Void")
class Void(NoEffect):
    def on_drawn(self, combat: Combat) -> None:
        combat.later(combat.player.gain_energy, -self.facts.energy)


@card("Normality")
class Normality(NoEffect):
    restricts = True

    def allows(self, combat: Combat, other: Card) -> bool:
        return combat.played_this_turn < self.facts.extra


@card("Pain")
class Pain(NoEffect):
    def on_other_played_in_hand(self, combat: Combat, other: Card) -> None:
        combat.first(combat.player.lose_hp, self.facts.extra, combat.player)


@card("Parasite")
class Parasite(NoEffect):
    def on_removed_from_deck(self, game: Game) -> None:
        game.player.lose_max_hp(self.facts.extra)


@card("Necronomicurse")
class Necronomicurse(NoEffect):
    def on_exhausted(self, combat: Combat) -> None:
        combat.later(combat.piles.create_in_hand, self.id)


@card("Pride")
class Pride(NoEffect):
    def on_turn_end_in_hand(self, combat: Combat) -> None:
        combat.later(partial(combat.piles.create_in_draw_pile, self, spot="top"))
