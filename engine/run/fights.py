"""Starting a room's fight, and the spoils when it ends."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.engine.combat.loop import Combat, Rank
from spire_mcp.engine.monsters.encounters import ignite, spawn
from spire_mcp.engine.run import draws
from spire_mcp.engine.run.relic_pools import CAMP_TOOLS
from spire_mcp.engine.run.rewards import Reward, RewardScreen, card_reward, gold_reward
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

_MOST_REWARDS_BEFORE_A_POTION = 3


class Complete(Screen):
    """The room of a late boss, which leaves no rewards."""

    type = "COMPLETE"

    def proceed_button(self) -> str:
        return "proceed"

    def proceed(self) -> None:
        self.game.run.leave_room()


def start(game: Game, encounter: str, rank: Rank, then: Callable[[], object]) -> None:
    run = game.run
    run.encounter = encounter
    run.tally.count_feats(game)  # Those of the fight before, which is about to be forgotten.
    monsters = spawn(game, encounter)
    combat = Combat(game, rank)
    combat.start(monsters, then)
    if _is_burning(game):
        ignite(combat, run.map.burning_buff, run.act)


def prepare_unfought(game: Game) -> None:
    """Deal the deck and ready the relics for a fight that never starts, which uses up draws."""
    fought = game.combat
    game.combat = Combat(game)
    game.combat.piles.deal(game.deck)
    for relic in game.relics:
        relic.before_fight()
    game.combat = fought


def enter_monster_room(game: Game) -> None:
    start(game, game.run.encounters.next_normal(), "normal", partial(_after_monsters, game))


def enter_elite_room(game: Game) -> None:
    start(game, game.run.encounters.next_elite(), "elite", partial(_after_elite, game))


def enter_boss_room(game: Game, boss: str) -> None:
    start(game, boss, "boss", partial(_after_boss, game))


def _after_monsters(game: Game) -> None:
    combat = game.combat
    rewards = [Reward("STOLEN_GOLD", gold=combat.stolen_gold)] if combat.stolen_gold else []
    all_escaped = all(monster.escaped for monster in combat.monsters)
    if not all_escaped:
        game.run.tally.monsters += 1
        rewards.append(
            gold_reward(game, game.rng.treasure.between(*game.ruleset.basics.monster_gold))
        )
    wheel = game.relic("Prayer Wheel")
    card_rewards = wheel.amount if wheel else 1
    show_spoils(game, rewards, card_rewards, may_drop_potion=not all_escaped)


def _after_elite(game: Game) -> None:
    run, pools = game.run, game.run.relic_pools
    run.tally.count_elite(game)
    rewards = [gold_reward(game, game.rng.treasure.between(*game.ruleset.basics.elite_gold))]
    rewards.append(Reward("RELIC", pools.take(pools.roll_tier(elite=True))))
    if game.relic("Black Star"):
        tier = pools.roll_tier(elite=True)
        while (second := pools.take(tier)) in CAMP_TOOLS:
            pass
        rewards.append(Reward("RELIC", second))
    if _is_burning(game) and run.lacks_key("emerald"):
        rewards.append(Reward("EMERALD_KEY"))
    show_spoils(game, rewards)


def _after_boss(game: Game) -> None:
    game.run.tally.count_boss(game)
    gold = game.rng.misc.between(*game.ruleset.basics.boss_gold)
    if game.run.act < 3:
        show_spoils(game, [gold_reward(game, rounded(gold, 0.75 if game.ascension >= 13 else 1))])
    else:
        game.run.phase = "COMPLETE"
        game.screen = Complete(game)


def show_spoils(
    game: Game, rewards: list[Reward], card_rewards: int = 1, may_drop_potion: bool = True
) -> None:
    """Add a potion and cards to the rewards. Fleeing forfeits them all."""
    roll_potion(game, rewards, may_drop_potion)
    if game.combat.fled:
        rewards = []
    else:
        rewards += [card_reward(game) for _ in range(card_rewards)]
    game.run.phase = "COMPLETE"
    game.screen = RewardScreen(game, rewards)


def roll_potion(game: Game, rewards: list[Reward], may_drop: bool = True) -> None:
    run, basics = game.run, game.ruleset.basics
    chance = basics.potion_chance + run.potion_luck if may_drop else 0
    if game.relic("White Beast Statue"):
        chance = 100
    if len(rewards) > _MOST_REWARDS_BEFORE_A_POTION:
        chance = 0
    if game.rng.potion.below(100) < chance:
        rewards.append(Reward("POTION", draws.random_potion(game)))
        run.potion_luck -= basics.potion_chance_step
    else:
        run.potion_luck += basics.potion_chance_step


def _is_burning(game: Game) -> bool:
    run, node = game.run, game.run.map.burning
    return node is not None and (node.x, node.y) == (run.x, run.y)
