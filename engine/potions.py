"""What each potion does."""

from functools import partial

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.orbs import Dark
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.game import Game
from spire_mcp.engine.pickers import CardOffer
from spire_mcp.engine.potion import Sip, potion
from spire_mcp.engine.powers import common as powers

_BUFFS: dict[str, tuple[type[Power], ...]] = {
    "Ancient Potion": (powers.Artifact,),
    "CultistPotion": (powers.Ritual,),
    "Dexterity Potion": (powers.Dexterity,),
    "DuplicationPotion": (powers.Duplication,),
    "EssenceOfSteel": (powers.PlatedArmor,),
    "FocusPotion": (powers.Focus,),
    "GhostInAJar": (powers.Intangible,),
    "HeartOfIron": (powers.Metallicize,),
    "LiquidBronze": (powers.Thorns,),
    "Regen Potion": (powers.Regeneration,),
    "SpeedPotion": (powers.Dexterity, powers.DexterityDown),
    "SteroidPotion": (powers.Strength, powers.StrengthDown),
    "Strength Potion": (powers.Strength,),
}
_DEBUFFS: dict[str, type[Power]] = {
    "FearPotion": powers.Vulnerable,
    "Poison Potion": powers.Poison,
    "Weak Potion": powers.Weak,
}
_DISCOVERIES = {
    "AttackPotion": "ATTACK",
    "ColorlessPotion": "colorless",
    "PowerPotion": "POWER",
    "SkillPotion": "SKILL",
}


@potion(*_BUFFS)
def buff(sip: Sip) -> None:
    for kind in _BUFFS[sip.id]:
        sip.combat.later(sip.player.gain, kind, sip.potency)


@potion(*_DEBUFFS)
def debuff(sip: Sip) -> None:
    sip.combat.later(sip.target.suffer, _DEBUFFS[sip.id], sip.potency, sip.player)


@potion(*_DISCOVERIES)
def discovery(sip: Sip) -> None:
    sip.combat.later(picks.discover, sip.combat, _DISCOVERIES[sip.id], sip.potency)


@potion("Block Potion")
def block(sip: Sip) -> None:
    sip.combat.later(sip.player.gain_block, sip.potency)


@potion("Energy Potion")
def energy(sip: Sip) -> None:
    sip.combat.later(sip.player.gain_energy, sip.potency)


@potion("Swift Potion")
def swift(sip: Sip) -> None:
    sip.combat.later(sip.combat.piles.draw, sip.potency)


@potion("Fire Potion")
def fire(sip: Sip) -> None:
    sip.combat.later(sip.target.take_hit, sip.potency, sip.player, "thorns")


@potion("Explosive Potion")
def explosive(sip: Sip) -> None:
    sip.combat.later(sip.combat.hit_all, sip.potency)


@potion("BloodPotion", "FairyPotion")
def heal_share(sip: Sip) -> None:
    sip.player.heal(max(1, sip.player.max_hp * sip.potency // 100))


@potion("Fruit Juice")
def fruit_juice(sip: Sip) -> None:
    sip.player.gain_max_hp(sip.potency)


@potion("BlessingOfTheForge")
def blessing_of_the_forge(sip: Sip) -> None:
    for card in sip.combat.piles.hand:
        if card.can_upgrade:
            card.upgrade()


@potion("BottledMiracle")
def bottled_miracle(sip: Sip) -> None:
    sip.combat.later(sip.combat.piles.create_in_hand, "Miracle", sip.potency)


@potion("CunningPotion")
def cunning(sip: Sip) -> None:
    sip.combat.later(sip.combat.piles.create_in_hand, sip.game.new_card("Shiv", 1), sip.potency)


@potion("DistilledChaos")
def distilled_chaos(sip: Sip) -> None:
    for _ in range(sip.potency):
        sip.combat.later(sip.combat.play_top_card, sip.combat.random_enemy())


@potion("ElixirPotion")
def elixir(sip: Sip) -> None:
    sip.combat.later(picks.exhaust_up_to, sip.combat)


@potion("GamblersBrew")
def gamblers_brew(sip: Sip) -> None:
    if sip.combat.piles.hand:
        sip.combat.later(picks.swap_any, sip.combat)


@potion("LiquidMemories")
def liquid_memories(sip: Sip) -> None:
    sip.combat.later(picks.fetch_from_discard, sip.combat, sip.potency, free_this_turn=True)


@potion("SneckoOil")
def snecko_oil(sip: Sip) -> None:
    sip.combat.later(sip.combat.piles.draw, sip.potency)
    sip.combat.later(_randomize_hand, sip.game)


def _randomize_hand(game: Game) -> None:
    for card in game.combat.piles.hand:
        if card.cost >= 0:
            card.randomize_cost(game)


@potion("PotionOfCapacity")
def capacity(sip: Sip) -> None:
    sip.combat.later(sip.combat.orbs.add_slots, sip.potency)


@potion("EssenceOfDarkness")
def essence_of_darkness(sip: Sip) -> None:
    for _ in range(sip.combat.orbs.slots * sip.potency):
        sip.combat.later(sip.combat.orbs.channel, Dark)


@potion("Ambrosia")
def ambrosia(sip: Sip) -> None:
    sip.combat.later(sip.player.enter_stance, "Divinity")


@potion("StancePotion")
def stance(sip: Sip) -> None:
    cards = [sip.game.new_card(id) for id in ("Wrath", "Calm")]
    then = partial(_enter_stance, sip.combat)
    sip.combat.later(CardOffer(sip.game, cards, then, action="ChooseOneAction").open)


def _enter_stance(combat: Combat, card: Card) -> None:
    combat.later(combat.player.enter_stance, card.id)


def _can_flee(game: Game) -> bool:
    return not game.combat.has_boss and not any(power.traps for power in game.player.powers)


@potion("SmokeBomb", only_if=_can_flee)
def smoke_bomb(sip: Sip) -> None:
    sip.combat.fled = True
