"""What the game shows a person at a glance, and what a reskin must not give away."""

import re
from itertools import groupby

import pytest
from msgspec.structs import replace

from scaffolding.player import StagedGame, playing
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.games.spire.view import compendium_page
from spire_mcp.reskins.load import load_reskin
from spire_mcp.reskins.words import plain_label
from tests.games.spire.stages import event, fight, names, room

pytestmark = pytest.mark.anyio

MEANT_AS_NAMES = re.compile(
    r"\[.*?]|{.*?}|relic|curse|elite|colorless|Golden Idol|Blood Vial", re.I
)


async def state(tmp_path, stage, **options):
    async with playing(tmp_path, stage, **options) as player:
        return await player.do("get_state")


@pytest.mark.parametrize(
    ("reskin", "shown"),
    [("none", ["Slaver (blue)", "Slaver (red)"]), ("themed", ["Jailer (A)", "Jailer (B)"])],
)
async def test_enemies_that_share_a_name_are_told_apart(tmp_path, reskin, shown):
    text = await state(tmp_path, fight(["Strike_R"], enemies="Colosseum Slavers"), reskin=reskin)
    assert re.findall(r"^\[\d\] (.*): HP", text, re.M) == shown


async def test_incoming_damage_is_added_up(tmp_path):
    assert "Incoming damage: 15\n" in await state(tmp_path, fight(["Strike_R"], enemies=3))


@pytest.mark.parametrize(
    "card",
    ["Twin Strike", "Pummel+", "Whirlwind", "Skewer", "Fiend Fire", "Flechettes", "BowlingBash"],
)
async def test_the_total_of_many_hits_is_what_the_card_deals(tmp_path, card):
    relics = ["Chemical X", "Vajra"]
    stage = fight([card, "Defend_R", "Defend_R", "Flex"], enemies=2, relics=relics)
    async with playing(tmp_path, stage) as player:
        total = int(re.search(r"In all: (\d+) damage", await player.do("get_state"))[1])
        name = names((await player.json("observation"))["combat"]["hand"])[0]
        await player.do("play_card", card_name=name, enemy_index=0)
        assert (await player.json("observation"))["combat"]["enemies"][0]["hp"] == 100 - total


async def test_block_that_is_gained_x_times_has_its_total(tmp_path):
    stage = fight(["Reinforced Body"], relics=["Chemical X"], potions=["Fire Potion"])
    async with playing(tmp_path, stage) as player:
        assert "In all: 35 Block." in await player.do("get_state")
        assert "Block 0->35" in await player.do("play_card", card_name="Reinforced Body")


async def test_halt_in_wrath_reads_what_it_gives(tmp_path):
    stage = fight(["Footwork+", "Crescendo", "Halt", "Strike_P"])
    async with playing(tmp_path, stage, character="watcher") as player:
        await player.do("play_card", card_name="Footwork")
        await player.do("play_card", card_name="Crescendo")
        text = await player.do("get_state")
        assert "+6 Block; in Wrath, another +12. In all: 18 Block." in text
        assert "Block 0->18" in await player.do("play_card", card_name="Halt")


async def test_a_fork_says_where_the_player_is_and_where_each_way_leads(tmp_path):
    async with playing(tmp_path, character="defect", seed="UE5QJ4Z84P4H") as player:
        await player.play_until(lambda seen: seen["screen"] == "map")
        assert "[2] Monster(1,3): then Unknown or Monster\n" in await player.do("get_state")
        await player.play_until(lambda seen: seen["screen"] == "map" and seen["floor"])
        seen, text = await player.json("observation"), await player.do("get_state")
    assert re.search(rf"You are at [\w ]+\({seen['floor']},{seen['path'][-1][0]}\)", text)
    assert "(1,3)" not in text  # It is out of reach.


@pytest.mark.parametrize(
    ("id", "option", "purpose"),
    [("Drug Dealer", "Become Test Subject", "transform"), ("Duplicator", "Pray", "copy")],
)
async def test_a_pick_says_what_it_is_for(tmp_path, id, option, purpose):
    async with playing(tmp_path, event(id)) as player:
        assert f" to {purpose}." in await player.do("choose_by_name", name=option)


async def test_keys_say_what_they_do_and_statuses_have_no_rarity(tmp_path):
    async with playing(tmp_path, room("R")) as player:
        assert "Ruby Key; one of the 3 keys that open act 4" in await player.do("get_state")
        for name in ("Key", "keys", "Sapphire Key"):
            assert "opens act 4" in await player.do("lookup", name=name)
        assert (await player.do("lookup", name="Burn")).startswith("Burn (card")


async def test_terms_do_not_wander_from_what_is_on_screen(tmp_path):
    text = await state(tmp_path, None, character="defect")
    assert " Evoke: " in text and "Plasma" not in text


@pytest.mark.parametrize("reskin", ["themed", "random", "permuted"])
def test_the_compendium_is_in_the_order_of_the_shown_names(reskin):
    page = compendium_page(load_reskin(reskin), "silent").partition("## Keywords\n")[2]
    for is_heading, lines in groupby(page.splitlines(), lambda line: line.startswith("#")):
        shown = [re.sub(r"( [\dX/]+)?:.*", "", line).casefold() for line in lines]
        assert is_heading or shown == sorted(shown)


async def test_a_pick_from_the_draw_pile_is_not_in_the_order_of_the_real_names(tmp_path):
    pile = ["Anger", "Bash", "Carnage", "Dropkick", "Feed", "Headbutt", "Immolate", "Pummel"]
    async with playing(tmp_path, fight(["Secret Weapon"], pile)) as player:
        await player.do("play_card", card_name="Secret Weapon")
        offered = names((await player.json("observation"))["choices"])
    assert sorted(offered) == pile and offered not in (pile, pile[::-1])


def test_no_story_tells_of_what_only_this_game_has():
    stories = " ".join(page.text for it in STANDARD.events.values() for page in it.pages.values())
    assert not re.findall("whale|climb|beating|skull speaks|dead pet|boulder|snake", stories)


@pytest.mark.parametrize("reskin", ["none", "themed"])
async def test_a_reskin_rewords_the_opening_blessings(tmp_path, reskin):
    def offer(staged):
        staged.game.screen.offers = (("THREE_SMALL_POTIONS", "CURSE"), ("BOSS_RELIC", None))

    text = await state(tmp_path, offer, reskin=reskin)
    assert ("Obtain" in text) == ("your starting" in text) == (reskin == "none")
    assert reskin == "none" or "[0] Get a Malady; Get 3 Potions at random\n" in text


def test_no_ordinary_word_of_an_event_is_renamed_as_a_card_or_a_term():
    themed = load_reskin("themed")
    cards = {themed.name("card", id) for id in STANDARD.cards}
    for page in (page for it in STANDARD.events.values() for page in it.pages.values()):
        labels = [plain_label(option.label) for option in page.options.values()]
        assert cards.isdisjoint(labels)
        for prose in (page.text, *labels, *(option.text for option in page.options.values())):
            words = MEANT_AS_NAMES.sub("_", prose)
            assert themed.scan(words) == words


class RealStories(StagedGame):
    async def send(self, command):
        reply = await super().send(command)
        if not reply.game_state:
            return reply
        screen = replace(reply.game_state.screen_state, body_text="Fruit dangles on strings.")
        return replace(reply, game_state=replace(reply.game_state, screen_state=screen))


@pytest.mark.parametrize(("reskin", "is_kept"), [("none", True), ("themed", False)])
async def test_a_reskin_hides_the_games_own_story_and_labels(tmp_path, reskin, is_kept):
    async with playing(tmp_path, event("Big Fish"), channel=RealStories, reskin=reskin) as player:
        text = await player.do("get_state") + await player.text("actions")
        text += await player.do("choose_by_index", choice_index=1)
    assert [word in text for word in ("dangles", "Banana", "Donut")] == [is_kept] * 3
