"""The order of screens, and the rules of rooms that real runs show seldom or not at all."""

from itertools import pairwise

import pytest

from spire_mcp import engine
from spire_mcp.engine.run import map as maps
from spire_mcp.engine.run import travel
from tests.engine.run.play import choose, deck, enter, new_game, relics, win

PROCEED, CANCEL = engine.Proceed(), engine.Cancel()


def beat_boss(game):
    travel.enter_boss(game)
    return win(game)


@pytest.mark.parametrize("seed", range(25))
def test_every_map_keeps_the_rules(seed):
    act_map = maps.generate(seed, seed % 3 + 1, seed % 21, with_key=True)
    rows = act_map.rows
    assert [{node.symbol for node in rows[y]} for y in (0, 8, 14)] == [{"M"}, {"T"}, {"R"}]
    assert not any(node.symbol in "ER" for row in rows[:5] for node in row)
    assert act_map.burning.symbol == "E"
    for row, above in pairwise(rows):
        edges = [x for node in row for x in node.children]
        assert edges == sorted(edges), "paths cross"
        assert set(edges) == {node.x for node in above}


def test_the_map_can_be_closed_to_go_back_for_a_reward():
    game = new_game()
    enter(game, "M")
    rewards = win(game)
    choose(game, "CARD")
    game.step(CANCEL)
    game.step(PROCEED)
    assert game.screen.type == "MAP"
    game.step(CANCEL)
    assert game.screen is rewards
    assert "CARD" not in choose(game, "CARD", 0).choices()
    assert len(game.deck) == 11


def test_a_potion_cannot_be_taken_or_bought_with_a_full_belt():
    game = new_game("White Beast Statue", gold=999)
    game.potions = ["Fire Potion"] * 3
    enter(game, "M")
    take = engine.Choose(win(game).choices().index("POTION"))
    assert take not in game.legal_actions()
    enter(game, "$")
    buy = engine.Choose(len(choose(game, "shop").choices()) - 1)
    assert buy not in game.legal_actions()
    game.step(engine.DiscardPotion(0))
    game.step(buy)
    assert None not in game.potions


def test_fleeing_forfeits_the_rewards():
    game = new_game()
    game.potions[0] = "SmokeBomb"
    enter(game, "E")
    game.step(engine.UsePotion(0))
    assert (game.screen.type, game.screen.choices()) == ("COMBAT_REWARD", [])


def test_thieves_who_all_escape_leave_only_cards():
    game = new_game()
    game.run.encounters.normal[0] = "Looter"
    enter(game, "M")
    while game.in_combat:
        game.step(engine.End())
    assert game.gold < 99
    assert game.screen.choices() == ["CARD"]


def test_entropic_brew_fills_the_belt_in_and_out_of_a_fight():
    for symbol in "MR":
        game = new_game()
        game.potions[1] = "EntropicBrew"
        enter(game, symbol)
        game.step(engine.UsePotion(1))
        assert all(game.potions)


def test_smithing_can_be_called_off():
    game = new_game(hp=10)
    site = enter(game, "R")
    choose(game, "smith")
    game.step(CANCEL)
    assert site.choices() == ["rest", "smith", "recall"]
    choose(game, "rest")
    assert game.player.hp == 34
    assert game.legal_actions() == [PROCEED]


def test_card_removal_is_once_a_shop_and_grows_dearer():
    game = new_game(gold=500)
    enter(game, "$")
    assert "purge" not in choose(game, "shop", "purge", "Bash").choices()
    assert (game.gold, "Bash" in deck(game)) == (425, False)
    assert enter(game, "$").shop.removal_price == 100


def test_the_three_keys():
    game = new_game()
    enter(game, "R")
    choose(game, "recall")
    enter(game, "T")
    assert "RELIC" not in choose(game, "open", "SAPPHIRE_KEY").choices()
    travel.enter_node(game, game.run.map.burning)
    win(game)
    choose(game, "EMERALD_KEY")
    assert game.run.keys == {"ruby", "sapphire", "emerald"}
    assert "recall" not in enter(game, "R").choices()
    game.run.begin_act(2)
    assert game.run.map.burning is None


def test_a_burning_elite_is_stronger():
    def strength(game):
        game.settle()
        return [(monster.max_hp, len(monster.powers)) for monster in game.combat.monsters]

    burning, plain = new_game(), new_game()
    node = burning.run.map.burning
    plain.run.map = plain.run.map._replace(burning=None)
    for game in (burning, plain):
        travel.enter_node(game, node)
    assert strength(burning) > strength(plain)


def test_without_the_final_act_there_are_no_keys():
    game = engine.start("ironclad", 0, 1, profile=engine.Profile(final_act=False))
    assert game.run.map.burning is None
    assert "recall" not in enter(game, "R").choices()
    enter(game, "T")
    assert "SAPPHIRE_KEY" not in choose(game, "open").choices()


@pytest.mark.parametrize(("ascension", "hp"), [(4, 80), (5, 65)])
def test_a_boss_leads_to_its_chest_and_the_next_act(ascension, hp):
    game = new_game(ascension=ascension)
    assert {card.facts.rarity for card in beat_boss(game).rewards[-1].cards} == {"RARE"}
    game.step(PROCEED)
    offered = choose(game, "open").choices()
    game.step(CANCEL)
    assert choose(game, "open").choices() == offered
    game.step(CANCEL)
    game.player.hp = 20
    game.step(PROCEED)
    assert (game.run.act, game.player.hp, game.screen.cancel_button()) == (2, hp, None)


def test_a_better_starter_relic_takes_the_old_one_s_place():
    assert relics(new_game("Anchor", "Black Blood")) == ["Black Blood", "Anchor"]


@pytest.mark.parametrize(("ascension", "bosses"), [(19, 1), (20, 2)])
@pytest.mark.parametrize("keys", [False, True])
def test_the_end_of_the_run(ascension, bosses, keys):
    game = new_game(ascension=ascension, act=3)
    game.run.floor = 49
    game.run.keys.update(("ruby", "emerald", "sapphire")[: 2 + keys])
    travel.enter_boss(game)
    met = set()
    while game.in_combat:
        met.add(game.run.encounter)
        assert win(game).type == "COMPLETE"
        game.step(PROCEED)
    assert len(met) == bosses
    choose(game, "Continue", "Attack", "Continue", "Approach Door" if keys else "Sleep")
    if keys:
        choose(game, "x=3", "rest")
        for _ in range(2):
            game.step(PROCEED)
            choose(game, "x=3")
        win(game)
        game.step(PROCEED)
        choose(game, "boss")
        win(game)
        game.step(PROCEED)
    assert game.victory
    assert game.run.floor == 50 + bosses + 5 * keys


def test_empty_relic_pools_give_circlets_which_stack():
    game = new_game()
    for pool in game.run.relic_pools.by_tier.values():
        pool.clear()
    for _ in range(2):
        game.obtain_relic(game.run.relic_pools.take("COMMON"))
    assert relics(game)[1:] == ["Circlet"]
    assert game.relic("Circlet").counter == 2


@pytest.mark.parametrize(("harm", "flawless"), [("hp_loss", 1), ("attack", 0)])
def test_hp_that_is_paid_leaves_an_elite_fight_flawless(harm, flawless):
    game = new_game()
    enter(game, "E")
    game.player.take_hit(6, None, harm)
    game.run.tally.count_elite(game)
    assert (game.player.hp, game.run.tally.flawless_elites) == (74, flawless)
