"""Each event's buttons, in order, and what they do."""

import re
from collections import Counter

import pytest

from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.events.base import Event, can_occur
from tests.engine.run.play import choose, deck, meet, new_game, relics, win

ANY = None  # A card or relic that is drawn at random.

gives = dict  # Changes to HP, max HP and gold; cards gained and lost; relics; rewards on offer.

# From 40 of 80 HP and 200 gold. `hard` is the result at Ascension 15, with the same max HP.
OUTCOMES = [
    ("Big Fish", ["Banana"], gives(hp=26)),
    ("Big Fish", ["Donut"], gives(hp=5, max_hp=5)),
    ("Big Fish", ["Box"], gives(relics=[ANY], gained=["Regret"])),
    ("The Cleric", ["Heal"], gives(hp=20, gold=-35)),
    ("The Cleric", ["Purify", "Bash"], gives(gold=-50, lost=["Bash"], hard=gives(gold=-75))),
    ("Golden Idol", ["Take", "Outrun"], gives(relics=["Golden Idol"], gained=["Injury"])),
    ("Golden Idol", ["Take", "Smash"], gives(relics=["Golden Idol"], hp=-20, hard=gives(hp=-28))),
    (
        "Golden Idol",
        ["Take", "Hide"],
        gives(relics=["Golden Idol"], max_hp=-6, hard=gives(max_hp=-8)),
    ),
    ("Golden Wing", ["Pray", "Continue", "Bash"], gives(hp=-7, lost=["Bash"])),
    ("World of Goop", ["Gather Gold"], gives(hp=-11, gold=75)),
    ("Liars Game", ["Agree", "Continue"], gives(gold=175, gained=["Doubt"], hard=gives(gold=150))),
    ("Living Wall", ["Forget", "Bash"], gives(lost=["Bash"])),
    ("Living Wall", ["Change", "Bash"], gives(lost=["Bash"], gained=[ANY])),
    ("Living Wall", ["Grow", "Bash"], gives(lost=["Bash"], gained=["Bash+"])),
    ("Mushrooms", ["Eat"], gives(hp=20, gained=["Parasite"])),
    (
        "Shining Light",
        ["Enter"],
        gives(hp=-16, lost=[ANY] * 2, gained=[ANY] * 2, hard=gives(hp=-24)),
    ),
    ("Addict", ["Offer Gold"], gives(gold=-85, relics=[ANY])),
    ("Addict", ["Rob"], gives(relics=[ANY], gained=["Shame"])),
    ("Back to Basics", ["Elegance", "Bash"], gives(lost=["Bash"])),
    (
        "Back to Basics",
        ["Simplicity"],
        gives(lost=[ANY] * 9, gained=["Strike_R+"] * 5 + ["Defend_R+"] * 4),
    ),
    ("Cursed Tome", ["Read", 0, 0, 0, "Stop"], gives(hp=-9)),
    ("Cursed Tome", ["Read", 0, 0, 0, "Take"], gives(hp=-16, offers=["RELIC"], hard=gives(hp=-21))),
    ("Drug Dealer", ["Test J.A.X."], gives(gained=["J.A.X."])),
    ("Drug Dealer", ["Become Test Subject", 1, 2], gives(lost=["Strike_R"] * 2, gained=[ANY] * 2)),
    ("Drug Dealer", ["Ingest Mutagens"], gives(relics=["MutagenicStrength"])),
    ("Forgotten Altar", ["Sacrifice"], gives(hp=-15, max_hp=5, hard=gives(hp=-23))),
    ("Forgotten Altar", ["Desecrate"], gives(gained=["Decay"])),
    (
        "Ghosts",
        ["Accept"],
        gives(max_hp=-40, gained=["Ghostly"] * 5, hard=gives(gained=["Ghostly"] * 3)),
    ),
    ("Masked Bandits", ["Pay", "Continue", "Continue"], gives(gold=-200)),
    ("Nest", ["Continue", "Smash and Grab"], gives(gold=99, hard=gives(gold=50))),
    ("Nest", ["Continue", "Stay in Line"], gives(hp=-6, gained=["RitualDagger"])),
    ("The Library", ["Read", 19], gives(gained=[ANY])),
    ("The Library", ["Sleep"], gives(hp=26, hard=gives(hp=16))),
    ("Vampires", ["Accept"], gives(max_hp=-24, lost=["Strike_R"] * 5, gained=["Bite"] * 5)),
    ("Falling", ["Continue", "Land"], gives(lost=["Defend_R"])),
    (
        "MindBloom",
        ["I am Awake"],
        gives(relics=["Mark of the Bloom"], lost=[ANY] * 10, gained=[ANY] * 10),
    ),
    ("MindBloom", ["I am Rich"], gives(gold=999, gained=["Normality"] * 2)),
    ("The Moai Head", ["Jump Inside"], gives(hp=30, max_hp=-10, hard=gives(hp=26, max_hp=-14))),
    ("SensoryStone", ["Interact", 0], gives(offers=["CARD"])),
    ("SensoryStone", ["Interact", 1], gives(hp=-5, offers=["CARD"] * 2)),
    ("SensoryStone", ["Interact", 2], gives(hp=-10, offers=["CARD"] * 3)),
    ("Tomb of Lord Red Mask", ["Offer: 200 Gold"], gives(gold=-200, relics=["Red Mask"])),
    (
        "Winding Halls",
        ["...", "Embrace Madness"],
        gives(hp=-10, gained=["Madness"] * 2, hard=gives(hp=-14)),
    ),
    ("Winding Halls", ["...", "Focus"], gives(hp=20, gained=["Writhe"], hard=gives(hp=16))),
    ("Winding Halls", ["...", "Retrace Your Steps"], gives(max_hp=-4)),
    ("Golden Shrine", ["Pray"], gives(gold=100, hard=gives(gold=50))),
    ("Golden Shrine", ["Desecrate"], gives(gold=275, gained=["Regret"])),
    ("Transmorgrifier", ["Pray", "Bash"], gives(lost=["Bash"], gained=[ANY])),
    ("Purifier", ["Pray", "Bash"], gives(lost=["Bash"])),
    ("Upgrade Shrine", ["Pray", "Bash"], gives(lost=["Bash"], gained=["Bash+"])),
    ("Accursed Blacksmith", ["Forge", "Bash"], gives(lost=["Bash"], gained=["Bash+"])),
    ("Accursed Blacksmith", ["Rummage"], gives(relics=["WarpedTongs"], gained=["Pain"])),
    (
        "Designer",
        ["Continue", "Full Service", "Bash"],
        gives(gold=-90, lost=[ANY] * 2, gained=[ANY], hard=gives(gold=-110)),
    ),
    ("Designer", ["Continue", "Punch"], gives(hp=-3, hard=gives(hp=-5))),
    ("Duplicator", ["Pray", "Bash"], gives(gained=["Bash"])),
    ("FaceTrader", ["Continue", "Touch"], gives(hp=-8, gold=75, hard=gives(gold=50))),
    ("FaceTrader", ["Continue", "Trade"], gives(relics=[ANY])),
    (
        "Knowing Skull",
        ["Continue", "Riches?", "Riches?", "Success?", 3],
        gives(hp=-25, gold=180, gained=[ANY]),
    ),
    (
        "NoteForYourself",
        ["Continue", "Take and Give", "Bash"],
        gives(lost=["Bash"], gained=["Iron Wave"]),
    ),
    ("The Woman in Blue", ["Buy 2 Potions"], gives(gold=-30, offers=["POTION"] * 2)),
    ("The Woman in Blue", ["Leave"], gives(hard=gives(hp=-4))),
    ("WeMeetAgain", ["Attack"], {}),
]


def visit(id, *held, ascension=0, gold=200, **options):
    game = new_game(*held, ascension=ascension, hp=40, gold=gold, **options)
    game.player.max_hp = 80
    meet(game, id)
    return game


def alike(ours, expected):
    return len(ours) == len(expected) and all(
        b in (a, ANY) for a, b in zip(ours, expected, strict=True)
    )


@pytest.mark.parametrize("ascension", [0, 15])
@pytest.mark.parametrize(("id", "choices", "expected"), OUTCOMES)
def test_outcomes(id, choices, expected, ascension):
    expected = expected | (expected.get("hard", {}) if ascension else {})
    game = visit(id, ascension=ascension)
    before = Counter(deck(game))
    screen = choose(game, *choices)
    if "offers" in expected:
        assert screen.choices() == expected["offers"]
        game.step(engine.Proceed())
    changes = {
        "hp": game.player.hp - 40,
        "max_hp": game.player.max_hp - 80,
        "gold": game.gold - 200,
    }
    assert changes == {key: expected.get(key, 0) for key in changes}
    after = Counter(deck(game))
    assert alike([*(after - before).elements()], expected.get("gained", []))
    assert alike([*(before - after).elements()], expected.get("lost", []))
    assert alike(relics(game)[1:], expected.get("relics", []))
    assert game.screen.choices() == ["Leave"]
    assert choose(game, "Leave").type == "MAP"


@pytest.mark.parametrize("id", STANDARD.events)
@pytest.mark.parametrize("ascension", [0, 15])
def test_every_way_through_shows_whole_texts_and_gives_nothing_twice(id, ascension):
    held = ("Golden Idol", "Blood Vial") if ascension else ("Anchor",)
    waiting = [(visit(id, *held, ascension=ascension, cards=["Bludgeon", "Inflame"]), 0)]
    while waiting:
        game, depth = waiting.pop()
        screen = game.screen
        if screen.type == "MAP" and screen.under:
            assert screen.under.choices() == ["Leave"]
        if not isinstance(screen, Event) or depth > 5:
            continue
        texts = [screen.body, *(text for option in screen.options() for text in option[:2])]
        assert not re.search(r"[][{}]|\d\.\d", " ".join(texts))
        enabled = [option.label for option in screen.options() if not option.disabled]
        assert enabled == screen.choices() or screen.page in ("wheel", "board")
        for action in screen.legal_actions()[: 1 if screen.page in ("board", "wishes") else 9]:
            twin = game.copy()
            twin.step(action)
            waiting.append((twin, depth + 1))


def test_no_option_is_named_after_a_part_of_the_screen():
    shared = {"remove_card", "transform_card", "upgrade_card"}
    for id, facts in STANDARD.events.items():
        screen = visit(id, "Anchor").screen
        for key in {key for page in facts.pages.values() for key in page.options} - shared:
            assert not hasattr(Event, key), (id, key)
            assert key not in vars(screen), (id, key)


def test_a_locked_option_says_what_it_needs_and_takes_no_index():
    screen = visit("The Cleric", gold=40).screen
    assert screen.options()[1] == ("Locked", "Needs 50 gold.", True)
    assert screen.choices() == ["Heal", "Leave"]


@pytest.mark.parametrize(
    ("id", "choices", "relics_won"),
    [
        ("Mushrooms", ["Stomp", "Fight"], ["Odd Mushroom"]),
        ("Masked Bandits", ["Fight!"], ["Red Mask"]),
        ("Mysterious Sphere", ["Open Sphere", "Fight"], [ANY]),
        ("MindBloom", ["I am War"], [ANY]),
    ],
)
def test_fights(id, choices, relics_won):
    game = visit(id)
    choose(game, *choices)
    assert game.in_combat
    rewards = win(game).rewards
    assert (rewards[0].kind, rewards[-1].kind) == ("GOLD", "CARD")
    assert alike([reward.id for reward in rewards if reward.kind == "RELIC"], relics_won)
    game.step(engine.Proceed())
    assert game.screen.type == "MAP"


def test_the_colosseum_rewards_only_its_second_bout():
    game = visit("Colosseum")
    choose(game, "Continue", "Fight")
    assert win(game).choices() == ["COWARDICE", "VICTORY"]
    assert choose(game.copy(), "COWARDICE").type == "MAP"
    choose(game, "VICTORY")
    assert game.combat.rank == "elite"
    assert win(game).choices()[:3] == ["RELIC", "RELIC", "GOLD"]


def test_the_colosseum_deals_and_readies_relics_once_more_between_its_bouts():
    game = new_game("Enchiridion")
    meet(game, "Colosseum")
    choose(game, "Continue", "Fight")
    assert (game.rng.shuffle.counter, game.rng.card_random.counter) == (1, 1)
    win(game)
    assert (game.rng.shuffle.counter, game.rng.card_random.counter) == (2, 2)


def test_the_dead_adventurer_s_loot_is_found_or_won():
    endings = set()
    for seed in range(40):
        game = visit("Dead Adventurer", seed=seed)
        while game.screen.type == "EVENT" and game.screen.choices() != ["Leave"]:
            choose(game, 0)
        endings.add(game.in_combat)
        won = win(game).choices() if game.in_combat else []
        assert len(game.relics) - 1 + won.count("RELIC") == 1
    assert endings == {True, False}


def test_scrap_ooze_hurts_more_with_each_try():
    game = visit("Scrap Ooze", seed=2)
    costs = []
    while len(game.relics) == 1:
        hp = game.player.hp
        choose(game, 0)
        costs.append(hp - game.player.hp)
    assert len(costs) > 1
    assert costs == list(range(3, 3 + len(costs)))


def test_an_event_can_kill():
    game = visit("World of Goop")
    game.player.hp = 11
    choose(game, "Gather Gold")
    assert (game.over, game.victory, game.screen.type) == (True, False, "GAME_OVER")


def test_match_and_keep_gives_pairs_for_five_tries():
    game = visit("Match and Keep!")
    screen = choose(game, "Continue", "Play")
    pair = [f"card{at}" for at, card in screen.board.items() if card.id == "Bash"]
    choose(game, pair[0])
    assert engine.Choose(screen.choices().index("Bash")) not in game.legal_actions()
    choose(game, pair[1])
    assert (deck(game).count("Bash"), len(screen.choices())) == (2, 10)
    ids = [card.id for card in screen.board.values()]
    other = next(index for index, id in enumerate(ids) if id != ids[0])
    assert choose(game, *[0, other] * 4).choices() == ["Leave"]
    assert len(game.deck) == 11


def test_each_prize_of_the_wheel():
    results = {}
    for seed in range(30):
        game = visit("Wheel of Change", seed=seed, act=2)
        prize = choose(game, "Play", "spin").page
        choose(game, 0)
        results[prize] = (game.screen.type, game.player.hp, game.gold, deck(game)[-1])
    assert results == {
        "gold": ("EVENT", 40, 400, "Bash"),
        "relic": ("COMBAT_REWARD", 40, 200, "Bash"),
        "heal": ("EVENT", 80, 200, "Bash"),
        "curse": ("EVENT", 40, 200, "Decay"),
        "removal": ("GRID", 40, 200, "Bash"),
        "wound": ("EVENT", 32, 200, "Bash"),
    }


@pytest.mark.parametrize(
    ("card", "hp", "max_hp"),
    [("Bash", 40, 80), ("Anger", 45, 80), ("Inflame", 80, 80), ("Feed", 90, 90), ("Doubt", 40, 80)],
)
def test_the_bonfire_pays_by_rarity(card, hp, max_hp):
    game = visit("Bonfire Elementals", cards=[card])
    choose(game, "Continue", "Offer", 10)
    assert (game.player.hp, game.player.max_hp, len(game.deck)) == (hp, max_hp, 10)
    assert ("Spirit Poop" in relics(game)) == (card == "Doubt")


def test_the_fountain_needs_and_removes_ordinary_curses():
    assert not can_occur(new_game(ascension=10), "Fountain of Cleansing")
    game = visit("Fountain of Cleansing", cards=["Doubt", "Pain"], ascension=10)
    choose(game, "Drink")
    assert [card.id for card in game.deck if card.type == "CURSE"] == ["AscendersBane"]


@pytest.mark.parametrize(
    ("id", "relic", "choice", "left", "gold"),
    [
        ("Forgotten Altar", "Golden Idol", "Offer: Golden Idol", ["Bloody Idol"], 200),
        ("The Moai Head", "Golden Idol", "Offer: Golden Idol", [], 533),
        ("Vampires", "Blood Vial", "Lose Blood Vial", [], 200),
        ("Tomb of Lord Red Mask", "Red Mask", "Don the Red Mask", ["Red Mask"], 422),
        ("N'loth", "Necronomicon", "Offer: Necronomicon", ["Nloth's Gift"], 200),
    ],
)
def test_options_that_need_a_relic(id, relic, choice, left, gold):
    game = visit(id, relic)
    choose(game, choice)
    assert (relics(game)[1:], game.gold, game.player.max_hp, len(game.deck)) == (left, gold, 80, 10)


def test_we_meet_again_holds_the_belt_until_the_next_floor():
    game = new_game()
    game.potions[:2] = ["Fruit Juice"] * 2
    meet(game, "WeMeetAgain")
    assert all(isinstance(action, engine.Choose) for action in game.legal_actions())
    choose(game, "Give Potion", "Leave", 0)
    assert (game.potions.count("Fruit Juice"), len(game.relics)) == (1, 2)
    assert any(isinstance(action, engine.UsePotion) for action in game.legal_actions())


def test_the_joust_pays_exactly_one_side():
    for seed in range(10):
        golds = []
        for knight in ("Murderer", "Owner"):
            game = visit("The Joust", seed=seed)
            choose(game, "Continue", knight, "Watch", "Watch")
            golds.append(game.gold)
        assert golds in ([250, 150], [150, 400])


def test_the_beggar_and_the_lab_lead_straight_to_the_map():
    game = visit("Beggar")
    assert choose(game, "Offer Gold", "Continue", "Bash").type == "MAP"
    assert (game.gold, len(game.deck)) == (125, 9)
    game = visit("Lab", ascension=15)
    assert choose(game, "Search").choices() == ["POTION"] * 2
    game.step(engine.Proceed())
    assert game.screen.type == "MAP"


def test_the_secret_portal_leads_to_the_boss():
    game = visit("SecretPortal", act=3)
    choose(game, "Enter the Portal", "Leave")
    assert (game.run.encounter, game.run.floor) == (game.run.encounters.bosses[0], 1)


def test_the_mausoleum_always_curses_from_ascension_15():
    def cursed(ascension):
        games = [visit("The Mausoleum", seed=seed, ascension=ascension) for seed in range(12)]
        return {"Writhe" in deck(choose(game, "Open Coffin").game) for game in games}

    assert (cursed(0), cursed(15)) == ({True, False}, {True})


def test_neow_s_offers_read_as_in_the_game():
    game = engine.start("ironclad", 0, 1, profile=engine.Profile(short_neow=True))
    assert choose(game, "Talk").choices() == [
        "Enemies in your next three combats have 1 HP",
        "Max HP +8",
    ]


def test_every_blessing_and_cost_changes_the_run():
    def state(game):
        return deck(game), relics(game), game.potions.copy(), game.gold, game.player.max_hp

    taken = set()
    for seed in range(120):
        game = engine.start("silent", 0, seed)
        blessing, cost = choose(game, "Talk").offers[seed % 4]
        before = state(game)
        choose(game, seed % 4)
        while game.screen.type not in ("EVENT", "MAP"):
            picked = len(getattr(game.screen, "selected", ()))
            legal = game.screen.legal_actions()
            game.step(legal[picked] if isinstance(legal[0], engine.Choose) else legal[0])
        assert state(game) != before, blessing
        taken |= {blessing, cost}
    pages = STANDARD.events["Neow Event"].pages
    assert taken - {None} == {*pages["blessings"].options, *pages["costs"].options}
