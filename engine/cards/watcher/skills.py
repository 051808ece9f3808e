"""The Watcher's skills."""

from functools import partial

from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine.card import Card, card
from spire_mcp.engine.cards import choices, effects
from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.game import Game
from spire_mcp.engine.pickers import CardOffer, GridPick
from spire_mcp.engine.powers import watcher
from spire_mcp.engine.powers.common import DrawNextTurn, Mantra, Vigor, Vulnerable

grants({"WaveOfTheHand": watcher.WaveOfTheHand, "Worship": Mantra, "WreathOfFlame": Vigor})


@card("Vigilance")
def vigilance(play: Play) -> None:
    play.block()
    play.enter("Calm")


@card("Crescendo")
def crescendo(play: Play) -> None:
    play.enter("Wrath")


@card("ClearTheMind")
def tranquility(play: Play) -> None:
    play.enter("Calm")


@card("EmptyBody")
def empty_body(play: Play) -> None:
    play.block()
    play.enter("Neutral")


@card("Evaluate")
def evaluate(play: Play) -> None:
    play.block()
    play.combat.later(play.piles.create_in_draw_pile, "Insight", play.facts.count)


@card("Halt")
def halt(play: Play) -> None:
    play.block()
    if play.player.stance.id == "Wrath":
        play.combat.later(play.player.gain_block, play.combat.card_block(play.card, play.magic))


@card("PathToVictory")
def pressure_points(play: Play) -> None:
    play.debuff(watcher.Mark, play.magic)
    play.combat.later(_press_marks, play.combat)


def _press_marks(combat: Combat) -> None:
    for enemy in combat.enemies():
        if mark := enemy.amount(watcher.Mark):
            combat.later(enemy.lose_hp, mark)


@card("Prostrate")
def prostrate(play: Play) -> None:
    play.buff(Mantra, play.magic)
    play.block()


@card("ThirdEye")
def third_eye(play: Play) -> None:
    play.block()
    play.combat.later(picks.scry, play.combat, play.magic)


@card("Collect")
def collect(play: Play) -> None:
    if turns := play.x + play.extra:
        effects.requeue(play.combat, play.player.gain, watcher.Collect, turns)


@card("DeceiveReality")
def deceive_reality(play: Play) -> None:
    play.block()
    play.combat.later(play.piles.create_in_hand, "Safety", play.facts.count)


@card("EmptyMind")
def empty_mind(play: Play) -> None:
    play.draw(play.magic)
    play.enter("Neutral")


@card("ForeignInfluence")
def foreign_influence(play: Play) -> None:
    play.combat.later(partial(_offer_foreign_attacks, play.combat, free=play.card.upgrades > 0))


def _offer_foreign_attacks(combat: Combat, free: bool) -> None:
    game = combat.game
    ids: dict[str, None] = {}
    while len(ids) < game.ruleset.basics.discovery:
        ids[_foreign_attack(game)] = None
    offer = [game.new_card(id) for id in ids]
    then = partial(_keep_foreign_attack, combat, free)
    CardOffer(game, offer, then, action="ForeignInfluenceAction", skippable=True).open()


def _foreign_attack(game: Game) -> str:
    roll = game.rng.card_random.below(100)
    rarity = "COMMON" if roll < 55 else "UNCOMMON" if roll < 85 else "RARE"
    game.rng.card_random.bits()  # The game shuffles the pool, only to sort it again.
    return game.rng.card.choice(_attacks_of_any_color(game.ruleset, rarity))


@per_ruleset
def _attacks_of_any_color(ruleset: Ruleset, rarity: str) -> list[str]:
    return sorted(
        id
        for id, facts in ruleset.cards.items()
        if facts.type == "ATTACK" and facts.rarity == rarity and "healing" not in facts.tags
    )


def _keep_foreign_attack(combat: Combat, free: bool, picked: Card) -> None:
    if free:
        picked.set_cost_for_turn(0)
    combat.piles.create_in_hand(picked)


@card("Indignation")
def indignation(play: Play) -> None:
    if play.player.stance.id == "Wrath":
        for enemy in play.combat.enemies():
            effects.requeue(play.combat, enemy.suffer, Vulnerable, play.magic, play.player)
    else:
        effects.requeue(play.combat, play.player.enter_stance, "Wrath")


@card("InnerPeace")
def inner_peace(play: Play) -> None:
    if play.player.stance.id == "Calm":
        play.draw(play.magic)
    else:
        play.enter("Calm")


@card("Meditate")
def meditate(play: Play) -> None:
    combat, then = play.combat, partial(_return_retained, play.combat)
    pile = play.piles.discard_pile
    combat.later(choices.from_pile, combat, "MeditateAction", pile, then, play.magic)
    play.enter("Calm")
    combat.later(combat.end_turn)


def _return_retained(combat: Combat, picked: Card) -> None:
    picked.retain_once = True
    combat.piles.return_from_discard(picked)


@card("Perseverance")
class Perseverance(Card):
    def on_retained(self, combat: Combat) -> None:
        self.block += self.magic

    def play(self, play: Play) -> None:
        play.block()


@card("Pray")
def pray(play: Play) -> None:
    play.buff(Mantra, play.magic)
    play.combat.later(play.piles.create_in_draw_pile, "Insight", play.facts.count)


@card("Sanctity")
def sanctity(play: Play) -> None:
    play.block()
    if effects.follows(play, "SKILL"):
        play.draw(play.magic)


@card("Vengeance")
def simmering_fury(play: Play) -> None:
    play.buff(watcher.SimmeringRage)
    play.buff(DrawNextTurn, play.magic)


@card("Swivel")
def swivel(play: Play) -> None:
    play.block()
    play.buff(watcher.FreeAttack)


@card("Alpha")
def alpha(play: Play) -> None:
    play.combat.later(play.piles.create_in_draw_pile, "Beta", play.facts.count)


@card("Blasphemy")
def blasphemy(play: Play) -> None:
    play.enter("Divinity")
    play.buff(watcher.Blasphemer)


@card("ConjureBlade")
def conjure_blade(play: Play) -> None:
    blade = play.combat.game.new_card("Expunger")
    blade.magic = play.x + play.extra
    effects.requeue(play.combat, play.piles.create_in_draw_pile, blade)


@card("DeusExMachina")
class DeusExMachina(Card):
    def on_drawn(self, combat: Combat) -> None:
        combat.first(combat.piles.create_in_hand, "Miracle", self.magic)
        combat.first(combat.piles.exhaust_from_hand, self)


@card("Judgement")
def judgment(play: Play) -> None:
    play.combat.later(_judge, play)


def _judge(play: Play) -> None:
    if not play.target.gone and play.target.hp <= play.magic:
        # No damage is dealt, so nothing can soften it; the empty hit makes it notice.
        play.combat.game.report(play.target, "hp", -play.target.hp)
        play.target.hp = 0
        play.target.lose_hp(0)


@card("Omniscience")
def omniscience(play: Play) -> None:
    play.combat.later(_pick_to_play, play.combat, play.magic)


def _pick_to_play(combat: Combat, times: int) -> None:
    if pile := choices.sorted_draw_pile(combat):
        then = partial(picks.each, partial(_play_and_exhaust, combat, times))
        GridPick(combat.game, pile, then, action="OmniscienceAction").open()


def _play_and_exhaust(combat: Combat, times: int, picked: Card) -> None:
    picked.exhaust = True
    combat.autoplay(picked)
    for _ in range(times - 1):
        combat.autoplay(combat.game.copy_card(picked)).echo = True


@card("Scrawl")
def scrawl(play: Play) -> None:
    play.combat.later(effects.draw_up_to, play.combat, play.card.ruleset.basics.max_hand)


@card("Vault")
def vault(play: Play) -> None:
    play.combat.extra_turn = True
    play.combat.later(play.combat.end_turn)


@card("Wish")
def wish(play: Play) -> None:
    play.combat.later(_offer_wishes, play.combat, play.card.upgrades)


def _offer_wishes(combat: Combat, upgrades: int) -> None:
    ids = ("BecomeAlmighty", "FameAndFortune", "LiveForever")
    offer = [combat.game.new_card(id, upgrades) for id in ids]
    CardOffer(combat.game, offer, partial(_grant, combat), action="ChooseOneAction").open()


def _grant(combat: Combat, picked: Card) -> None:
    picked.play(Play(combat, picked))
