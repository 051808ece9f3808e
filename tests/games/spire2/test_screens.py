"""Screens that no recording holds, in a made-up game whose states follow the mod's source."""

import json
import random
from contextlib import asynccontextmanager

import pytest

from scaffolding.spire2 import content
from scaffolding.spire2.game import OVERLAY, TUTORIAL, TUTORIAL_PROMPT, UNKNOWN, WARNING, Game
from scaffolding.spire2.server import StandIn
from tests.games.spire2.served import served

pytestmark = pytest.mark.anyio


@pytest.fixture
def room(tmp_path):
    """A player in a run that is under way in this room, the game, and the first text."""

    @asynccontextmanager
    async def enter(name, cards=(), **fields):
        if cards:
            fields["deck"] = [content.CARDS[card] for card in cards]
        game = Game([[name, "rest", "deadly"]], start="run", **fields)
        with StandIn(game) as mod:
            async with served(mod, tmp_path) as player:
                yield player, game, await player.do("get_state")

    return enter


def deck(game):
    return sorted(card.shown()["name"] for card in game.run.deck)


async def choose(player, name, **more):
    return await player.do("choose_by_name", name=name, **more)


async def test_dialogue_passes_by_itself_and_a_bundle_is_taken_in_one_call(room):
    async with room("ancient", ["Thwack"]) as (player, game, text):
        assert "[0] Twine Parcel: On pickup, choose a bundle of cards." in text
        text = await choose(player, "twine parcel")
        assert "Comet Toss" in text and "2 Stars" in text and "Draw 2 cards." in text
        assert "Added to deck: Hiccup, Comet Toss" in await choose(player, "Bundle 1")
        assert deck(game) == ["Comet Toss", "Hiccup", "Thwack"]


async def test_a_shop_sells_by_name_and_refuses_what_the_mod_would_swallow(room):
    full = ["Pepper Flask"] * 3
    async with room("shop", ["Thwack", "Hunker"], potions=full) as (player, game, _):
        assert "900" in await player.refused("choose_by_name", name="Paper Crown")
        assert "slot is full" in await player.refused("choose_by_name", name="Barley Tea")
        assert "Limber Up" not in (await choose(player, "Limber Up")).partition("Shop:")[2]
        await player.do("discard_potion", potion_name="Pepper Flask")
        await choose(player, "Barley Tea")
        await choose(player, "Card removal")
        assert "Removed" not in await player.do("skip")
        text = await choose(player, "Card removal", target_name="Hunker")
        assert "Removed from deck: Hunker" in text
        assert (deck(game), game.run.gold) == (["Limber Up", "Thwack"], 50)
        assert "Barley Tea" in game.run.potions
        assert "Choose the next room" in await player.do("skip")


async def test_the_fake_merchant_is_a_shop(room):
    async with room("fake_merchant") as (player, game, text):
        assert "Wooden Nickel, 10 gold: It does nothing." in text
        await choose(player, "Wooden Nickel")
        assert game.run.relics[-1] == "Wooden Nickel"


async def test_smithing_can_be_cancelled_and_a_disabled_option_is_refused(room):
    async with room("rest", ["Thwack", "Hunker"]) as (player, game, _):
        await player.refused("choose_by_name", name="Whittle")
        await choose(player, "Smith")
        assert "Rest Site" in await player.do("skip")
        assert "Upgraded Hunker" in await choose(player, "Smith", target_name="Hunker")
        assert deck(game) == ["Hunker+", "Thwack"]


async def test_a_chest_gives_its_relic(room):
    async with room("treasure") as (player, game, text):
        assert "Tin Whistle: Your Thwack cards sound better." in text
        assert "Choose the next room" in await choose(player, "Tin Whistle")
        assert game.run.relics[-1] == "Tin Whistle"


async def test_a_grid_remembers_its_picks_though_the_mod_hides_them(room):
    async with room("event", ["Thwack", "Thwack", "Hunker", "Drench"]) as (player, game, _):
        await player.refused("choose_by_name", name="Pay the Dyer")
        await choose(player, "Stir the Vat")
        assert "Picked so far: Thwack." in await choose(player, "Thwack")
        await choose(player, "Thwack")
        assert deck(game) == ["Drench", "Hunker", "Windmill", "Windmill"]


async def test_rare_rewards_are_shown_and_claimed(room):
    async with room("event", ["Thwack", "Hunker"]) as (player, game, _):
        text = await choose(player, "Search the Shelves")
        assert "Burnish" in text and "Card removal" in text and "Spare Breath" in text
        await choose(player, "Spare Breath")
        await player.refused("use_potion", potion_name="Spare Breath")
        await choose(player, "Card removal", target_name="Thwack")
        await player.do("choose_by_index", choice_index=0)
        assert deck(game) == ["Burnish", "Hunker"]


async def test_the_sphere_shows_only_what_has_been_uncovered(room):
    async with room("sphere") as (player, game, text):
        assert "2 looks remain" in text and "Gold" not in text.partition("Crystal Sphere")[2]
        await choose(player, "Use the small tool")
        assert "\n5 Gold 7 8 9\n" in await player.do("choose_by_index", choice_index=6)
        await player.refused("choose_by_index", choice_index=6)
        assert "30 gold" in await player.do("choose_by_index", choice_index=7)
        assert "Choose the next room" in await player.do("choose_by_index", choice_index=0)
        assert game.run.gold == 180


async def test_a_batch_keeps_its_targets_when_the_mod_renames_a_twin(room):
    async with room("monster", ["Thwack"] * 3 + ["Hunker"]) as (player, game, _):
        hit = [("play_card", {"card_name": "Thwack", "enemy_index": index}) for index in (0, 0, 1)]
        assert [reply.status for reply in await player.batch(*hit)] == ["ok"] * 3
        assert [enemy.hp for enemy in game.run.fight.enemies] == [-3, 3, 14]


async def test_selections_in_a_fight_take_their_picks_with_the_card(room):
    cards = ["Winnow", "Burnish", "Thwack", "Hunker", "Rummage"]
    async with room("elite", cards) as (player, game, _):
        fight = game.run.fight
        await player.do("play_card", card_name="Winnow", target_card_names=["Hunker", "Thwack"])
        assert {card.title for card in fight.exhaust} == {"Hunker", "Thwack"}
        await player.do("play_card", card_name="Rummage", target_card_names=["Winnow"])
        text = await player.do("play_card", card_name="Burnish")
        assert "Upgraded Winnow" in text and "Winnow+" in text


async def test_potions_are_aimed_and_may_offer_cards(room):
    async with room("monster", potions=[None, "Muse Syrup", "Pepper Flask"]) as (player, game, _):
        await player.refused("use_potion", potion_name="Pepper Flask")
        await player.do("use_potion", potion_name="Pepper Flask", enemy_index=2)
        assert game.run.fight.enemies[2].hp == 4
        text = await player.do("use_potion", potion_name="Muse Syrup")
        assert "Gutter Newt: HP 4/14" in text and "Peruse" in text
        await player.refused("play_card", card_name="Thwack", enemy_index=0)
        await choose(player, "Peruse")
        assert game.run.fight.hand[-1].title == "Peruse"


async def test_a_batch_of_rewards_keeps_the_numbers_that_were_shown(room):
    async with room("Old Kettle", ["Comet Toss", *["Windmill"] * 4], hp=60) as (player, game, _):
        await player.play_until(lambda seen: seen["screen"] == "rewards")
        await player.batch(*[("choose_by_index", {"choice_index": index}) for index in (0, 1, 2)])
        assert game.run.gold == 170 and "Barley Tea" in game.run.potions
        assert "Limber Up" in await player.do("skip")  # The cards stay on offer.
        assert "worth 2 energy" in await choose(player, "Limber Up")
        await choose(player, "Paper Crown")
        assert "Limber Up" in deck(game) and game.run.relics[-1] == "Paper Crown"


@pytest.mark.parametrize(
    ("character", "facts"),
    [
        ("REGENT", ["Stars 3", "2 Stars"]),
        ("NECROBINDER", ["Knuckles HP 4"]),
        ("DEFECT", ["Fizzle", "Hums for 3, or bursts for 8"]),
    ],
)
async def test_what_is_special_to_a_character_is_shown(room, character, facts):
    async with room("elite", ["Comet Toss", "Thwack"], character=character) as (_, _, text):
        assert all(fact in text for fact in [character.title(), *facts]), text


@pytest.mark.parametrize(
    ("cover", "name"),
    [
        (OVERLAY, "NOddScreen"),
        (UNKNOWN, "OddRoom"),
        ({"state_type": "fishing"}, "fishing"),
        (WARNING, "popup"),
        (TUTORIAL_PROMPT, "tutorial_prompt"),
    ],
)
async def test_a_screen_that_needs_a_person_is_named_and_left_alone(room, cover, name):
    async with room("elite", ["Thwack"] * 4) as (player, game, _):
        game.interrupt(cover)
        reply = await player.call("play_card", card_name="Thwack")
        assert reply.is_error and f'"{name}"' in reply.text + await player.do("get_state")
        assert not game.applied
        game.interrupt(None)
        assert "Brass Heron: HP 26/26" in await player.do("get_state")
        assert "26->20" in await player.do("play_card", card_name="Thwack")
        assert len([it for it in player.log().entries for s in it.steps if "fight" in str(s)]) < 2


async def test_a_tutorial_tip_is_closed(room):
    async with room("elite", ["Thwack"] * 4) as (player, game, _):
        game.interrupt(TUTORIAL)
        assert "26->20" in await player.do("play_card", card_name="Thwack")


async def test_a_whole_run_shows_no_hidden_field_and_no_real_name(tmp_path):
    game = Game(fork=True, hp=900, max_hp=900)
    rng, texts = random.Random(1), []
    with StandIn(game) as mod:
        async with served(mod, tmp_path, reskin="random", character="regent") as player:
            texts.append(await player.do("get_state"))
            while actions := await player.json("actions"):
                is_event = (await player.json("observation"))["screen"] == "event"
                eager = actions[:1] if is_event else actions[:-1] or actions
                texts.append(await player.take(rng.choice(eager)))
                if len(texts) % 20 == 0:
                    for name in ("observation", "choices", "context", "history", "deck", "map"):
                        texts.append(await player.text(name))
            assert player.log().summary.outcome == "won"
    assert len(game.seen) == 18
    names = [*content.CARDS, *content.RELICS, *content.POTIONS, *content.POWERS, *content.ENEMIES]
    shown = json.dumps(texts).lower()
    hidden = ["SECRET", "MADEUP", "Regent", "Grandmother", "Dyer", ".png"]
    assert not [name for name in names + hidden if name.lower() in shown]
