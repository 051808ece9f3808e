"""The Defect's skills."""

from functools import partial

from spire_mcp.compendium.facts.cards import X_COST
from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.orbs import Dark, Frost, Lightning, Plasma
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.game import Game
from spire_mcp.engine.powers.common import Dexterity, Focus, Strength
from spire_mcp.engine.powers.defect import Amplify, Charged, Equilibrium

grants({"Amplify": Amplify})


@card("Zap")
def zap(play: Play) -> None:
    play.channel(Lightning, play.magic)


@card("Dualcast")
def dualcast(play: Play) -> None:
    for times_left in reversed(range(play.extra)):
        play.combat.later(partial(play.combat.orbs.evoke, keep=times_left > 0))


@card("Conserve Battery")
def charge_battery(play: Play) -> None:
    play.block()
    play.buff(Charged, play.extra)


@card("Coolheaded")
def coolheaded(play: Play) -> None:
    play.channel(Frost, play.facts.count)
    play.draw(play.magic)


@card("Hologram")
def hologram(play: Play) -> None:
    play.block()
    play.combat.later(picks.fetch_from_discard, play.combat)


@card("Redo")
def recursion(play: Play) -> None:
    orbs = play.combat.orbs
    if orbs.held:
        play.combat.later(orbs.evoke)
        play.combat.later(orbs.place, orbs.held[0])


@card("Steam")
def steam_barrier(play: Play) -> None:
    play.block()
    for twin in play.piles.twins(play.card):
        play.combat.later(_wear_down, twin, play.extra)


def _wear_down(worn: Card, block: int) -> None:
    worn.block = max(0, worn.block - block)


@card("Turbo")
def turbo(play: Play) -> None:
    play.gain_energy(play.magic)
    play.combat.later(play.piles.create_in_discard, "Void", play.facts.count)


@card("Aggregate")
def aggregate(play: Play) -> None:
    play.combat.later(_energy_from_draw_pile, play)


def _energy_from_draw_pile(play: Play) -> None:
    play.player.gain_energy(len(play.piles.draw_pile) // play.magic * play.facts.energy)


@card("Auto Shields")
def auto_shields(play: Play) -> None:
    if not play.player.block:
        play.block()


@card("Chaos")
def chaos(play: Play) -> None:
    for _ in range(play.magic):
        play.channel(play.combat.orbs.random_kind())


@card("Chill")
def chill(play: Play) -> None:
    play.channel(Frost, play.magic * len(play.combat.enemies()))


@card("Consume")
def consume(play: Play) -> None:
    play.buff(Focus, play.magic)
    play.combat.later(play.combat.orbs.add_slots, -play.facts.count)


@card("Darkness")
def darkness(play: Play) -> None:
    play.channel(Dark, play.magic)
    if play.card.upgrades:
        play.combat.later(play.combat.orbs.trigger_passives, Dark)


@card("Double Energy")
def double_energy(play: Play) -> None:
    play.combat.later(_multiply_energy, play.combat, play.extra)


def _multiply_energy(combat: Combat, factor: int) -> None:
    combat.player.gain_energy(combat.player.energy * (factor - 1))


@card("Undo")
def equilibrium(play: Play) -> None:
    play.block()
    play.buff(Equilibrium, play.magic)


@card("Force Field")
class ForceField(Card):
    watches = True

    def on_made(self, game: Game) -> None:
        if game.in_combat:
            for other in game.combat.played:
                self.on_any_played(game.combat, other)

    def on_any_played(self, combat: Combat, other: Card) -> None:
        if other.type == "POWER":
            self.change_cost(-self.facts.extra)

    def play(self, play: Play) -> None:
        play.block()


@card("Fusion")
def fusion(play: Play) -> None:
    play.channel(Plasma, play.magic)


@card("Genetic Algorithm")
def genetic_algorithm(play: Play) -> None:
    play.combat.later(effects.grow_for_run, play)
    play.block()


@card("Glacier")
def glacier(play: Play) -> None:
    play.block()
    play.channel(Frost, play.magic)


@card("Steam Power")
def overclock(play: Play) -> None:
    play.draw(play.magic)
    play.combat.later(play.piles.create_in_discard, "Burn", play.facts.count)


@card("Recycle")
def recycle(play: Play) -> None:
    then = partial(_melt_down, play.combat)
    play.combat.later(choices.one_from_hand, play.combat, "RecycleAction", then)


def _melt_down(combat: Combat, picked: Card) -> None:
    worth = combat.player.energy if picked.cost == X_COST else max(0, picked.cost_now)
    combat.first(combat.player.gain_energy, worth)
    combat.piles.exhaust(picked)


@card("Reinforced Body")
def reinforced_body(play: Play) -> None:
    block = play.combat.card_block(play.card)
    for _ in range(play.x):
        effects.requeue(play.combat, play.player.gain_block, block)


@card("Reprogram")
def reprogram(play: Play) -> None:
    play.buff(Focus, -play.magic)
    play.buff(Strength, play.magic)
    play.buff(Dexterity, play.magic)


@card("Tempest")
def tempest(play: Play) -> None:
    for _ in range(play.x + play.extra):
        effects.requeue(play.combat, play.combat.orbs.channel, Lightning)


@card("White Noise")
def white_noise(play: Play) -> None:
    effects.get_free_card(play, "POWER")


@card("Fission")
def fission(play: Play) -> None:
    combat, count = play.combat, len(play.combat.orbs.held)
    for _ in range(count):
        if play.card.upgrades:
            combat.later(combat.orbs.evoke)
        else:
            combat.later(_lose_orb, combat)
    play.gain_energy(count * play.magic)
    play.draw(count * play.magic)


def _lose_orb(combat: Combat) -> None:
    del combat.orbs.held[:1]


@card("Multi-Cast")
def multi_cast(play: Play) -> None:
    if play.combat.orbs.held:
        for times_left in reversed(range(play.x + play.extra)):
            effects.requeue(play.combat, partial(play.combat.orbs.evoke, keep=times_left > 0))
    elif not play.free:
        play.gain_energy(play.energy)  # With nothing to evoke, the game does not charge for it.


@card("Rainbow")
def rainbow(play: Play) -> None:
    for kind in (Lightning, Frost, Dark):
        play.channel(kind)


@card("Reboot")
def reboot(play: Play) -> None:
    play.piles.announce_shuffle()
    play.combat.later(_shuffle_everything_in, play.combat)
    play.draw(play.magic)


def _shuffle_everything_in(combat: Combat) -> None:
    combat.piles.reshuffle()
    while combat.piles.hand:
        choices.put_back_at_random(combat)
    combat.piles.shuffle_draw_pile()


@card("Seek")
def seek(play: Play) -> None:
    play.combat.later(_search_draw_pile, play.combat, play.magic)


def _search_draw_pile(combat: Combat, count: int) -> None:
    pile = combat.piles.draw_pile
    shown = choices.sorted_draw_pile(combat) if len(pile) > count else pile
    choices.from_pile(combat, "BetterDrawPileToHandAction", shown, combat.piles.to_hand, count)
