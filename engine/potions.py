"""What each potion does."""

from functools import partial

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat import picks
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.orbs import Dark
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.game import Game
from spire_mcp.engine.pickers import CardOffer
from spire_mcp.engine.potion import PotionUse, potion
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
def buff(use: PotionUse) -> None:
    for kind in _BUFFS[use.id]:
        use.combat.later(use.player.gain, kind, use.potency)


@potion(*_DEBUFFS)
def debuff(use: PotionUse) -> None:
    use.combat.later(use.target.suffer, _DEBUFFS[use.id], use.potency, use.player)


@potion(*_DISCOVERIES)
def discovery(use: PotionUse) -> None:
    use.combat.later(picks.discover, use.combat, _DISCOVERIES[use.id], use.potency)


@potion("Block Potion")
def block(use: PotionUse) -> None:
    use.combat.later(use.player.gain_block, use.potency)


@potion("Energy Potion")
def energy(use: PotionUse) -> None:
    use.combat.later(use.player.gain_energy, use.potency)


@potion("Swift Potion")
def swift(use: PotionUse) -> None:
    use.combat.later(use.combat.piles.draw, use.potency)


@potion("Fire Potion")
def fire(use: PotionUse) -> None:
    use.combat.later(use.target.take_hit, use.potency, use.player, "thorns")


@potion("Explosive Potion")
def explosive(use: PotionUse) -> None:
    use.combat.later(use.combat.hit_all, use.potency)


@potion("BloodPotion", "FairyPotion")
def heal_share(use: PotionUse) -> None:
    use.player.heal(max(1, use.player.max_hp * use.potency // 100))


@potion("Fruit Juice")
def fruit_juice(use: PotionUse) -> None:
    use.player.gain_max_hp(use.potency)


@potion("BlessingOfTheForge")
def blessing_of_the_forge(use: PotionUse) -> None:
    for card in use.combat.piles.hand:
        if card.can_upgrade:
            card.upgrade()


@potion("BottledMiracle")
def bottled_miracle(use: PotionUse) -> None:
    use.combat.later(use.combat.piles.create_in_hand, "Miracle", use.potency)


@potion("CunningPotion")
def cunning(use: PotionUse) -> None:
    use.combat.later(use.combat.piles.create_in_hand, use.game.new_card("Shiv", 1), use.potency)


@potion("DistilledChaos")
def distilled_chaos(use: PotionUse) -> None:
    for _ in range(use.potency):
        use.combat.later(use.combat.play_top_card, use.combat.random_enemy())


@potion("ElixirPotion")
def elixir(use: PotionUse) -> None:
    use.combat.later(picks.exhaust_up_to, use.combat)


@potion("GamblersBrew")
def gamblers_brew(use: PotionUse) -> None:
    if use.combat.piles.hand:
        use.combat.later(picks.swap_any, use.combat)


@potion("LiquidMemories")
def liquid_memories(use: PotionUse) -> None:
    use.combat.later(
        partial(picks.fetch_from_discard, use.combat, use.potency, free_this_turn=True)
    )


@potion("SneckoOil")
def snecko_oil(use: PotionUse) -> None:
    use.combat.later(use.combat.piles.draw, use.potency)
    use.combat.later(_randomize_hand, use.game)


def _randomize_hand(game: Game) -> None:
    for card in game.combat.piles.hand:
        if card.cost >= 0:
            card.randomize_cost(game)


@potion("PotionOfCapacity")
def capacity(use: PotionUse) -> None:
    use.combat.later(use.combat.orbs.add_slots, use.potency)


@potion("EssenceOfDarkness")
def essence_of_darkness(use: PotionUse) -> None:
    for _ in range(use.combat.orbs.slots * use.potency):
        use.combat.later(use.combat.orbs.channel, Dark)


@potion("Ambrosia")
def ambrosia(use: PotionUse) -> None:
    use.combat.later(use.player.enter_stance, "Divinity")


@potion("StancePotion")
def stance(use: PotionUse) -> None:
    cards = [use.game.new_card(id) for id in ("Wrath", "Calm")]
    then = partial(_enter_stance, use.combat)
    use.combat.later(CardOffer(use.game, cards, then, action="ChooseOneAction").open)


def _enter_stance(combat: Combat, card: Card) -> None:
    combat.later(combat.player.enter_stance, card.id)


def _can_flee(game: Game) -> bool:
    return not game.combat.has_boss and not any(power.traps for power in game.player.powers)


@potion("SmokeBomb", only_if=_can_flee)
def smoke_bomb(use: PotionUse) -> None:
    use.combat.fled = True
