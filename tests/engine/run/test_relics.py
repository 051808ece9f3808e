"""The effect of each relic that acts outside a fight."""

import pytest

from spire_mcp import engine
from spire_mcp.engine import score
from spire_mcp.engine.run import deck as decks
from spire_mcp.engine.run import draws
from tests.engine.run.play import choose, deck, enter, new_game, relics, win


def spoils(game, symbol="M"):
    enter(game, symbol)
    return win(game)


def chest(game):
    enter(game, "T")
    return choose(game, "open").choices()


def prices(game):
    shop = enter(game, "$").shop
    return [shop.removal_price, *(item.price for item in shop.stock)]


def upgraded(game):
    return [card.type for card in game.deck if card.upgrades]


@pytest.mark.parametrize(
    ("id", "hp", "max_hp"),
    [("Strawberry", 17, 87), ("Pear", 20, 90), ("Mango", 24, 94), ("Lee's Waffle", 87, 87)],
)
def test_food(id, hp, max_hp):
    player = new_game(id, hp=10).player
    assert (player.hp, player.max_hp) == (hp, max_hp)


def test_old_coin_and_ectoplasm():
    assert new_game("Old Coin").gold == 399
    assert new_game("Ectoplasm", "Old Coin").gold == 99


def test_bloody_idol_heals_on_gold():
    assert new_game("Bloody Idol", "Old Coin", hp=10).player.hp == 15


def test_potion_belt():
    assert len(new_game("Potion Belt").potions) == 5


def test_sozu_wastes_a_potion_reward():
    game = new_game("Sozu", "White Beast Statue")
    spoils(game)
    assert "POTION" not in choose(game, "POTION").choices()
    assert not any(game.potions)


@pytest.mark.parametrize(("id", "type"), [("War Paint", "SKILL"), ("Whetstone", "ATTACK")])
def test_random_upgrades(id, type):
    assert upgraded(new_game(id)) == [type, type]


@pytest.mark.parametrize(
    ("id", "card"),
    [("Bottled Flame", "Anger"), ("Bottled Lightning", "Flex"), ("Bottled Tornado", "Inflame")],
)
def test_a_bottled_card_starts_in_hand_and_cannot_be_removed(id, card):
    game = new_game(id, cards=["Anger", "Flex", "Inflame"] + ["Wound"] * 50)
    choose(game, card)
    assert card not in [each.id for each in decks.removable(game)]
    enter(game, "M")
    assert card in [each.id for each in game.combat.piles.hand]
    game.lose_relic(id)
    assert card in [each.id for each in decks.removable(game)]


def test_dollys_mirror():
    game = new_game("DollysMirror")
    choose(game, "Bash")
    assert deck(game).count("Bash") == 2


def test_astrolabe():
    game = new_game("Astrolabe")
    choose(game, 0, 1, 2)
    assert (deck(game).count("Strike_R"), len(upgraded(game)), len(game.deck)) == (2, 3, 10)


def test_empty_cage():
    game = new_game("Empty Cage")
    choose(game, 0, "Bash")
    assert deck(game) == ["Strike_R"] * 4 + ["Defend_R"] * 4


def test_pandoras_box():
    game = new_game("Pandora's Box")
    assert game.legal_actions() == [engine.Proceed()]
    game.step(engine.Proceed())
    assert [card.facts.rarity == "BASIC" for card in game.deck] == [True] + [False] * 9


def test_calling_bell():
    game = new_game("Calling Bell")
    game.step(engine.Proceed())
    choose(game, 0, 0, 0)
    assert deck(game)[-1] == "CurseOfTheBell"
    assert [relic.facts.tier for relic in game.relics[2:]] == ["COMMON", "UNCOMMON", "RARE"]


def test_tiny_house():
    game = new_game("Tiny House")
    choose(game, "GOLD", "POTION", "CARD", 0)
    assert (game.gold, game.player.max_hp, len(game.deck), len(upgraded(game))) == (149, 85, 11, 1)
    assert game.potions[0]


@pytest.mark.parametrize(("id", "kind"), [("Orrery", "CARD"), ("Cauldron", "POTION")])
def test_five_rewards_in_a_shop(id, kind):
    game = new_game(gold=999)
    game.run.relic_pools.by_tier["SHOP"].append(id)
    enter(game, "$")
    assert choose(game, "shop", id).choices() == [kind] * 5
    game.step(engine.Cancel())
    assert game.screen.type == "SHOP_SCREEN"


@pytest.mark.parametrize(
    ("id", "type"),
    [("Molten Egg 2", "ATTACK"), ("Toxic Egg 2", "SKILL"), ("Frozen Egg 2", "POWER")],
)
def test_eggs_upgrade_new_cards_and_those_on_sale(id, type):
    game = new_game(id)
    for card in ("Searing Blow", "Flex", "Inflame"):
        game.obtain_card(draws.offered(game, card))
    assert upgraded(game) == [type]
    assert sum(card.upgrades for card in game.deck) == 1
    on_sale = [item.card for item in enter(game, "$").shop.stock if item.card]
    assert all(bool(card.upgrades) == (card.type == type) for card in on_sale)


def test_ceramic_fish():
    game = new_game("CeramicFish")
    decks.add(game, "Anger", 2)
    assert game.gold == 99 + 18


def test_omamori_stops_two_curses_and_darkstone_rewards_the_third():
    game = new_game("Omamori", "Darkstone Periapt")
    decks.add(game, "Doubt", 3)
    assert (deck(game).count("Doubt"), game.player.max_hp) == (1, 86)


def test_maw_bank_pays_until_a_purchase():
    game = new_game("MawBank")
    enter(game, "R")
    enter(game, "$")
    assert game.gold == 123
    choose(game, "shop", "purge", 0)
    enter(game, "R")
    assert game.gold == 48


@pytest.mark.parametrize(
    ("id", "symbol", "gold", "hp"),
    [
        ("SsserpentHead", "?", 149, 10),
        ("MealTicket", "$", 99, 25),
        ("Eternal Feather", "R", 99, 16),
    ],
)
def test_gifts_on_entering_a_room(id, symbol, gold, hp):
    game = new_game(id, hp=10)
    enter(game, "T")
    enter(game, symbol)
    assert (game.gold, game.player.hp) == (gold, hp)


def test_tiny_chest_and_juzu_bracelet():
    def rooms(*held):
        unknown = new_game(*held).run.unknown
        return [unknown.roll_room(after_shop=False) for _ in range(40)]

    assert "M" in rooms()
    assert "M" not in rooms("Juzu Bracelet")
    assert set(rooms("Tiny Chest")[3::4]) == {"T"}


def test_wing_boots_reach_the_whole_row_three_times():
    game = new_game("WingedGreaves")
    enter(game, "R")
    for charges in (2, 1, -2):
        game.run.leave_room()
        screen = game.screen
        assert screen.next_nodes == list(game.run.map.rows[game.run.y + 1])
        choose(game, [screen.leads_to(node) for node in screen.next_nodes].index(False))
        game.in_combat = False
        assert game.relic("WingedGreaves").counter == charges
    game.run.leave_room()
    assert all(map(game.screen.leads_to, game.screen.next_nodes))


@pytest.mark.parametrize(("id", "size"), [("Question Card", 4), ("Busted Crown", 1)])
def test_the_size_of_a_card_reward(id, size):
    assert len(spoils(new_game(id)).rewards[-1].cards) == size


def test_prayer_wheel_spares_elites():
    game = new_game("Prayer Wheel")
    assert [spoils(game, symbol).choices().count("CARD") for symbol in "ME"] == [2, 1]


def test_singing_bowl():
    game = new_game("Singing Bowl")
    spoils(game)
    assert "CARD" not in choose(game, "CARD", "bowl").choices()
    assert (game.player.max_hp, len(game.deck)) == (82, 10)


def test_white_beast_statue():
    game = new_game("White Beast Statue")
    assert all("POTION" in spoils(game).choices() for _ in range(10))


def test_black_star():
    assert spoils(new_game("Black Star"), "E").choices().count("RELIC") == 2


def test_golden_idol():
    plain = spoils(new_game()).rewards[0].gold
    assert spoils(new_game("Golden Idol")).rewards[0].gold == int(plain * 1.25 + 0.5)


def test_nloths_gift_triples_rare_cards():
    def rares(game):
        game.run.rarity_offset = 0
        return [draws.roll_rarity(game) for _ in range(3000)].count("RARE")

    assert rares(new_game("Nloth's Gift")) / rares(new_game()) == pytest.approx(3, abs=0.6)


def test_prismatic_shard():
    game = new_game("PrismaticShard")
    colors = {card.facts.color for _ in range(40) for card in draws.card_reward(game)}
    assert colors == {"ironclad", "silent", "defect", "watcher", "colorless"}
    assert game.orb_slots == 1


def test_matryoshka():
    game = new_game("Matryoshka")
    assert [chest(game).count("RELIC") for _ in range(3)] == [2, 2, 1]


def test_nloths_hungry_face():
    game = new_game("NlothsMask")
    assert not {"RELIC", "SAPPHIRE_KEY"} & {*chest(game)}
    assert "RELIC" in chest(game)


def test_cursed_key():
    game = new_game("Cursed Key")
    chest(game)
    assert game.deck[-1].type == "CURSE"


def test_shop_discounts():
    full = prices(new_game())
    assert prices(new_game("Membership Card"))[:8] == [(price + 1) // 2 for price in full[:8]]
    assert prices(new_game("The Courier"))[:8] == [round(price * 0.8) for price in full[:8]]
    assert prices(new_game("Smiling Mask", "Membership Card"))[0] == 50


def test_the_courier_restocks_like_with_like():
    game = new_game("The Courier", gold=9999)
    shop = enter(game, "$").shop
    before = shop.stock.copy()
    choose(game, "shop", 1, 7, 13)
    for old, new in ((before[at], shop.stock[at]) for at in (0, 6, 12)):
        assert new is not old
        assert new.kind == old.kind
    assert (shop.stock[0].card.type, shop.stock[6].card.facts.color) == ("ATTACK", "colorless")


def test_relics_that_forbid_rest_options():
    assert enter(new_game("Coffee Dripper"), "R").choices() == ["smith", "recall"]
    game = new_game("Coffee Dripper", "Fusion Hammer")
    game.run.keys.add("ruby")
    enter(game, "R")
    assert game.legal_actions() == [engine.Proceed()]


def test_regal_pillow_and_dream_catcher():
    game = new_game("Regal Pillow", "Dream Catcher", hp=10)
    enter(game, "R")
    choose(game, "rest", 0)
    assert (game.player.hp, len(game.deck)) == (49, 11)


def test_girya_lifts_three_times():
    game = new_game("Girya")
    for _ in range(3):
        enter(game, "R")
        choose(game, "lift")
    assert "lift" not in enter(game, "R").choices()
    assert game.relic("Girya").counter == 3


def test_peace_pipe_and_shovel():
    game = new_game("Peace Pipe", "Shovel")
    enter(game, "R")
    choose(game, "toke", "Bash")
    enter(game, "R")
    choose(game, "dig", "RELIC")
    assert ("Bash" in deck(game), len(relics(game))) == (False, 4)


@pytest.mark.parametrize("relic", ["Frozen Eye", "CultistMask", "Red Circlet", "Spirit Poop"])
def test_a_relic_with_no_effect_on_play(relic):
    """Frozen Eye only changes what the server shows, and Spirit Poop only the score."""
    plain, game = new_game(), new_game(relic)
    assert score(game) - score(plain) == -(relic == "Spirit Poop")
    for each in (plain, game):
        enter(each, "M")
    assert game.legal_actions() == plain.legal_actions()
    assert (game.player.energy, game.player.powers, deck(game)) == (3, [], deck(plain))


def test_circlets_stack():
    game = new_game("Circlet", "Circlet")
    assert [relic.counter for relic in game.relics[1:]] == [2]


@pytest.mark.parametrize("relic", ["Bottled Flame", "DollysMirror", "Empty Cage"])
def test_the_room_is_unfinished_while_a_relic_asks_for_cards(relic):
    game = new_game(relic)
    assert game.run.phase == "INCOMPLETE"
    choose(game, *range(game.screen.count))
    assert game.run.phase == "COMPLETE"
