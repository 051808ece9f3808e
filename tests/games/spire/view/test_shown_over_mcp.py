"""Each thing that the paper says a model is shown, as an MCP client receives it."""

import re

import pytest

from scaffolding.player import playing
from scaffolding.views import start_fight
from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import ShopRoom

pytestmark = pytest.mark.anyio


def fight(*arguments, cheats=(), **options):
    def stage(channel):
        for line in cheats:
            channel.cheat(line)
        start_fight(channel.game, *arguments, **options)

    return stage


async def test_the_map_is_labelled_and_marked(tmp_path):
    async with playing(tmp_path) as player:
        await player.play_until(lambda seen: seen["floor"] == 1)
        text = await player.text("map")
    assert re.search(r"^>> Monster\(1,\d\)->\d", text, re.M)
    assert set(re.findall(r"\*[\w ]+\((\d+),", text)) == {"2"}
    assert re.search(r"Burning Elite\(\d+,\d\)", text) and re.search(r"^Boss\(16\): \w", text, re.M)


async def test_the_overview_is_left_out_when_nothing_in_it_changed(tmp_path):
    cheats = ("relic Happy Flower", "potion Fire Potion", "keys ruby")
    async with playing(tmp_path, fight("Cultist", cheats=cheats)) as player:
        full = await player.do("get_state")
        later = await player.do("end_turn", expected_energy_remaining=3)
    for part in (
        "Gold 99",
        "Keys: Ruby Key",
        "5x Strike, 4x Defend, Bash",
        "Fire Potion (20 damage",
    ):
        assert part in full and part not in later
    assert "Happy Flower (1/3): Every 3 turns" in full and "Happy Flower (2/3)" in later


async def test_a_turn_shows_enemies_orbs_hand_and_piles(tmp_path):
    hand = ["Bludgeon", "Strike_B", "Wound", "Meteor Strike"]
    stage = fight("2 Fungi Beasts", hand=hand, draw=["Zap", "Zap"], energy=4)
    async with playing(tmp_path, stage, character="defect") as player:
        text = await player.do("get_state")
        assert re.search(r"\[1\] Fungi Beast: HP \d+/\d+\. Intent: ", text)
        assert "Spore Cloud 2 (Inflicts 2 Vulnerable when it dies)" in text
        assert "Orbs (1/3 slots; passive/Evoke; front first): Lightning 3/8" in text
        assert "Strike: cost 1 Attack, targeted. Hit for 6.\nWound: Unplayable Status." in text
        assert "Plasma. Can't play: not enough energy." in text and "unordered): 2x Zap" in text
        await player.do("play_card", card_name="Bludgeon", enemy_index=0)
        text = await player.do("get_state")
        assert "[0] Fungi Beast" in text and "[1]" not in text


async def test_copies_that_differ_are_qualified(tmp_path):
    def stage(channel):
        start_fight(channel.game, hand=["Strike_R", "Strike_R", "Bash"])
        channel.game.combat.piles.hand[0].set_cost_for_turn(0)

    async with playing(tmp_path, stage) as player:
        text = await player.do("get_state")
    assert "\nStrike (0 cost): " in text and "\nStrike (1 cost): " in text and "\nBash: " in text


async def test_a_play_tells_what_it_changed(tmp_path):
    async with playing(tmp_path, fight(hand=["Bash", "Defend_R"], energy=3)) as player:
        text = await player.do("play_card", card_name="Bash")
    told = r"Played Bash\. Energy 3->1\. \[0\] Jaw Worm: HP -8 \(\d+->\d+\), Vulnerable \+2\."
    assert re.match(told, text)


async def test_the_enemy_turn_is_told_enemy_by_enemy(tmp_path):
    async with playing(tmp_path, fight("3 Sentries")) as player:
        text = await player.do("end_turn", expected_energy_remaining=3)
    assert re.findall(r"^\[\d\] Sentry .*: .*\.$", text, re.M) == [
        "[0] Sentry moves: added to discard pile: 2x Dazed.",
        "[1] Sentry attacks for 9: your HP -9 (80->71).",
        "[2] Sentry moves: added to discard pile: 2x Dazed.",
    ]


async def test_a_rest_site_says_what_it_would_heal_and_then_what_it_did(tmp_path):
    def stage(channel):
        channel.game.player.hp = 40
        channel.game.screen = RestSite(channel.game)

    async with playing(tmp_path, stage) as player:
        assert "[0] Rest: heal 24 HP" in await player.do("get_state")
        assert "Chose Rest. HP +24 (40->64)." in await player.do("choose_by_name", name="Rest")


async def test_a_shop_shows_prices_texts_and_what_is_too_dear(tmp_path):
    def stage(channel):
        channel.game.screen = ShopRoom(channel.game)

    async with playing(tmp_path, stage) as player:
        text = await player.do("get_state")
    assert "[0] Card removal, 75 gold\n" in text
    stock = re.findall(r"^\[\d+\] .*, (\d+) gold( \(can't afford\))?: \S", text, re.M)
    assert len(stock) == 13 and all((int(price) > 99) == bool(mark) for price, mark in stock)


async def test_an_option_that_cannot_be_taken_is_marked(tmp_path):
    def stage(channel):
        channel.game.gold = 40
        begin_event(channel.game, "The Cleric")

    async with playing(tmp_path, stage) as player:
        assert re.search(r"^\[1\] \w+ \(DISABLED\)", await player.do("get_state"), re.M)


async def test_several_card_rewards_are_one_numbered_list(tmp_path):
    async with playing(tmp_path, lambda channel: channel.cheat("relic Orrery")) as player:
        text = await player.do("get_state")
    assert text.count("Card reward, one of:") == 5
    assert re.findall(r"^ \[(\d+)\] .+: .+\. \S", text, re.M) == [str(n) for n in range(15)]


async def test_history_has_a_line_for_each_floor(tmp_path):
    async with playing(tmp_path) as player:
        await player.play_until(lambda seen: seen["floor"] == 2)
        lines = (await player.text("history")).splitlines()
    assert len(lines) == 3
    assert re.fullmatch(r"Floor 1, Monster: .+; \d+ turns?, .*gold \+\d+; added .+", lines[1])
