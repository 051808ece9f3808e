"""The damage and block shown for cards in hand."""

import re

import pytest
from msgspec.structs import replace

from scaffolding.views import Table, shown
from spire_mcp.bridge import commands
from spire_mcp.games.spire.view import Observer

both_mods = pytest.mark.parametrize("dialect", ["plus", "stock"])


def with_hand(state, **changes):
    game = state.game_state
    hand = [replace(card, **changes) for card in game.combat_state.hand]
    combat = replace(game.combat_state, hand=hand)
    return replace(state, game_state=replace(game, combat_state=combat))


@both_mods
def test_damage_is_given_by_enemy_where_it_differs(dialect):
    hand = ["Inflame", "Trip", "Heavy Blade", "Strike_R", "Defend_R", "Body Slam"]
    table = Table(dialect=dialect).fight("2 Fungi Beasts", hand=hand)
    table.play_card("Inflame")
    table.play_card("Trip", target=1)
    table.play_card("Defend_R")
    assert "Hit for 8 (12 vs [1])." in table.text
    assert "Hit for 14; Strength counts x3. In all: 20 (30 vs [1]) damage." in table.text
    assert table.in_hand("Body Slam").damage == 7


@both_mods
def test_a_card_that_grew_in_this_fight_shows_it_and_its_copy_does_not(dialect):
    table = Table(dialect=dialect).fight(hand=["Rampage", "Battle Trance", "Rampage"])
    table.play_card("Rampage")
    table.play_card("Battle Trance")
    labels = table.view.card_labels(table.seen.combat.hand)
    assert [label.name for label in labels] == ["Rampage (8 damage)", "Rampage (13 damage)"]


@pytest.mark.parametrize(
    ("character", "before", "card", "total"),
    [
        ("silent", [], "Finisher", 0),
        (
            "silent",
            ["Slice", "end", "Inflame", "Double Tap", "Slice", "Neutralize"],
            "Finisher",
            24,
        ),
        ("defect", ["Zap", "Coolheaded", "end", "Ball Lightning", "Trip"], "Thunder Strike", 30),
        ("watcher", ["ConjureBlade+", "end"], "Expunger", 90),
    ],
)
def test_hits_that_depend_on_earlier_play_have_their_total(character, before, card, total):
    table = Table(character).fight("Cultist", hand=[], draw=["Wound"] * 2)
    enemy = table.game.combat.monsters[0]
    enemy.hp = enemy.max_hp = 500
    for id in (*before, card):
        if id == "end":
            table.do(commands.End())
            table.game.player.energy = 9
            continue
        if id != "Expunger":
            table.game.combat.piles.hand.append(table.game.new_card(id.rstrip("+"), id.count("+")))
        table.look()
        text, hp = table.text, enemy.hp
        table.play_card(id.rstrip("+"))
    assert re.findall(r"In all: (\d+) damage", text) == [str(total)] and hp - enemy.hp == total


def test_copies_that_hit_a_different_number_of_times_are_told_apart():
    table = Table("watcher").fight("Cultist", hand=["Expunger", "Expunger"])
    for hits, card in enumerate(table.game.combat.piles.hand, 2):
        card.magic = hits
    table.look()
    assert re.findall(r"(Expunger.*?):.* In all: (\d+)", table.text) == [
        ("Expunger (x2)", "18"),
        ("Expunger (x3)", "27"),
    ]


@both_mods
def test_stance_is_shown_and_changes_the_damage(dialect):
    hand = ["Crescendo", "Worship", "Worship", "EmptyBody", "Strike_P"]
    table, seen = Table("watcher", dialect=dialect).fight(hand=hand), []
    for card in hand[:4]:
        table.play_card(card)
        seen.append((table.seen.combat.stance, table.in_hand("Strike_P").damage))
    assert seen == [("Wrath", 12), ("Wrath", 12), ("Divinity", 18), ("Neutral", 6)]


@both_mods
@pytest.mark.parametrize("first", ["Defend_P", "Prostrate", "Pray"])
def test_divinity_is_seen_when_one_play_gives_all_its_mantra(dialect, first):
    hand = [first, "Burst", "Worship", "Strike_P"]
    table, seen = Table("watcher", dialect=dialect).fight(hand=hand), []
    for card in hand[:3]:
        table.play_card(card)
        seen.append((table.seen.combat.stance, table.in_hand("Strike_P").damage))
    assert seen == [("Neutral", 6), ("Neutral", 6), ("Divinity", 18)]


def test_a_stance_that_cannot_be_known_is_not_guessed():
    table = Table("watcher", dialect="stock").fight(hand=["Havoc"], draw=["Crescendo"])
    assert "Stance: none" in table.text and "Stance: not known" in shown(table.mod.state)
    table.play_card("Havoc")
    assert "Stance: not known" in table.text


@pytest.mark.parametrize(
    "description",
    [
        "Deal 23 damage. NL Increase this card's damage by 5.",
        "本场战斗中增加 5 点。造成 23 点伤害。",
    ],
)
def test_the_mods_description_has_the_last_word_in_any_language(description):
    state = with_hand(Table().fight(hand=["Rampage"]).mod.state, description=description)
    assert Observer().observe(state).combat.hand[0].damage == 23


def test_a_value_that_lasts_the_run_is_a_qualifier():
    table = Table("defect")
    table.game.deck[:] = [table.game.new_card("Genetic Algorithm")]
    step = table.fight().play_card("Genetic Algorithm")
    assert "Genetic Algorithm grew 1->3." in table.tell(step)
    assert "Deck (1): Genetic Algorithm (3 Block)" in table.text


def test_modded_content_has_its_own_description_and_is_renamed():
    changes = {"id": "mod:Zweihander", "name": "Zweihander+", "upgrades": 1}
    text = "Deal 9 damage. NL Zweihander applies Vulnerable."
    state = with_hand(Table().fight(hand=["Strike_R"]).mod.state, description=text, **changes)
    assert "Zweihander+: cost 1 Attack, targeted. Deal 9 damage. Zweihander applies" in shown(state)
    themed = shown(state, "themed")
    assert "applies Exposed" in themed and "Zweihander" not in themed


def test_each_copy_of_a_modded_card_has_its_own_description():
    state = Table().fight(hand=["Strike_R", "Strike_R+"]).mod.state
    text = shown(with_hand(state, id="mod:Jab", name="Jab"))
    assert (
        "Jab: cost 1 Attack, targeted. Hit for 6.\nJab+: cost 1 Attack, targeted. Hit for 9."
        in text
    )


def test_retained_growth_is_followed_on_the_stock_mod():
    table = Table("watcher", dialect="stock").fight("Cultist", hand=["WindmillStrike"])
    table.do(commands.End())
    assert table.in_hand("WindmillStrike").damage == 11
