"""What the harness does by itself, and the choices that it leaves to the player."""

import pytest

from scaffolding.player import playing
from tests.games.spire.stages import end, event, fight, names, pick, play, rewards, room

pytestmark = pytest.mark.anyio

DRAW = ["Defend_R"] * 10


async def seen(player):
    return await player.json("observation")


async def test_the_turn_ends_when_nothing_can_be_used(tmp_path):
    async with playing(tmp_path / "a", fight(["Strike_R", "Wound"], DRAW)) as player:
        text = await player.do("play_card", card_name="Strike")
        assert "ends by itself" in text and "Turn 2" in text
    async with playing(
        tmp_path / "b", fight(["Strike_R"], DRAW, potions=["Fire Potion"])
    ) as player:
        assert "Turn 2" not in await player.do("play_card", card_name="Strike")


async def test_a_fight_that_cannot_end_does_not_hang_a_call(tmp_path):
    def disarm(game):
        game.player.gain_max_hp(9000)

    async with playing(tmp_path, fight(then=disarm)) as player:
        assert (await seen(player))["combat"]["turn"] == 201
        assert [action["tool"] for action in await player.json("actions")] == ["end_turn"]


async def test_event_windows_with_one_option_are_taken_and_told(tmp_path):
    async with playing(tmp_path, event("Wheel of Change")) as player:
        for text in (await player.do("get_state"), (await player.prompt("opening"))[0]):
            assert "Wheel of Change: The wheel stops" in text and "Chose" not in text
        assert (await seen(player))["screen"] != "event"


async def test_a_single_reachable_node_is_taken(tmp_path):
    async with playing(tmp_path, lambda game: game.cheat("maxhp 2000")) as player:
        await player.play_until(lambda seen: seen["floor"] == 16 or _offers_one_node(seen))
        assert (await seen(player))["floor"] == 16


def _offers_one_node(seen):
    return seen["screen"] == "map" and len(seen["choices"]) == 1


async def test_a_selection_is_made_when_every_card_must_be_picked(tmp_path):
    stage = fight(["Headbutt", "Strike_R"], discard=["Anger"])
    async with playing(tmp_path, stage) as player:
        await player.do("play_card", card_name="Headbutt")
        assert (await seen(player))["combat"]["piles"]["draw"] == ["Anger"]


async def test_a_partly_made_selection_can_be_seen_and_is_confirmed_once_full(tmp_path):
    hand = ["Concentrate", "Bash", "Anger", "Flex", "Cleave"]
    async with playing(tmp_path, fight(hand), character="silent") as player:
        await player.do("play_card", card_name="Concentrate")
        first, _ = await player.batch(pick("Bash"), pick("Flex"))
        assert "Picked so far: Bash." in first.text
        assert "Bash, Flex" in await player.do("get_state")
        assert "selection of cards is open" in await player.refused(
            "end_turn", expected_energy_remaining=3
        )
        await player.refused("skip")
        await player.do("choose_by_name", name="Cleave")
        assert names((await seen(player))["combat"]["hand"]) == ["Anger"]


@pytest.mark.parametrize("call", [("skip", {}), pick("confirm")])
async def test_an_open_ended_selection_can_be_confirmed_early(tmp_path, call):
    async with playing(tmp_path, fight(["Purity", "Bash", "Anger"])) as player:
        await player.do("play_card", card_name="Purity")
        await player.batch(pick("Anger"), call)
        assert names((await seen(player))["combat"]["hand"]) == ["Bash"]


@pytest.mark.parametrize("call", [("skip", {}), pick("cancel")])
async def test_a_picker_can_be_cancelled(tmp_path, call):
    async with playing(tmp_path, room("R")) as player:
        await player.do("choose_by_name", name="Smith")
        await player.batch(call)
        assert (await seen(player))["screen"] == "rest"


async def test_a_chest_is_opened_unless_that_has_a_price(tmp_path):
    async with playing(tmp_path / "a", room("T")) as player:
        assert (await seen(player))["screen"] == "rewards"
    async with playing(tmp_path / "b", room("T", relics=["Cursed Key"])) as player:
        assert (await seen(player))["screen"] == "chest"
        assert [action["tool"] for action in await player.json("actions")] == [
            "choose_by_name",
            "skip",
        ]


async def test_a_skipped_boss_reward_is_not_opened_again(tmp_path):
    async with playing(tmp_path, lambda game: game.cheat("maxhp 2000")) as player:
        await player.play_until(lambda seen: seen["screen"] == "boss_reward")
        await player.do("skip")
        assert (await seen(player))["act"] == 2


async def test_a_shop_is_entered_and_is_left_when_nothing_is_affordable(tmp_path):
    async with playing(tmp_path / "a", room("$", gold=75)) as player:
        assert (await seen(player))["screen"] == "shop"
        assert "leave the shop" in await player.do(
            "choose_by_name", name="remove", target_name="Bash"
        )
        assert (await seen(player))["room"] != "shop" or (await seen(player))["screen"] == "map"


async def test_a_shop_is_left_after_thirty_actions(tmp_path):
    async with playing(tmp_path, room("$", gold=99_999, relics=["The Courier"])) as player:
        for _ in range(29):
            await player.do("choose_by_index", choice_index=1)
        assert (await seen(player))["screen"] == "shop"
        assert "leave the shop" in await player.do("choose_by_index", choice_index=1)


async def test_rewards_with_no_trade_off_are_collected(tmp_path):
    stage = rewards(
        25, ("POTION", "Fire Potion"), ("EMERALD_KEY",), ("RELIC", "Anchor"), ["Anger", "Flex"]
    )
    async with playing(tmp_path, stage) as player:
        now = await seen(player)
        assert (now["gold"], now["keys"], names(now["potions"])) == (
            124,
            ["Emerald Key"],
            ["Fire Potion"],
        )
        assert names(now["choices"]) == ["Anchor", "Anger", "Flex"]


async def test_potions_that_do_not_all_fit_are_the_players_choice(tmp_path):
    held = ["Block Potion", "Block Potion"]
    stage = rewards(("POTION", "Fire Potion"), ("POTION", "Weak Potion"), potions=held)
    async with playing(tmp_path, stage) as player:
        assert names((await seen(player))["choices"]) == ["Fire Potion", "Weak Potion"]


async def test_several_card_rewards_are_one_list(tmp_path):
    async with playing(tmp_path, rewards(["Anger", "Flex"], ["Cleave", "Flex"])) as player:
        assert names((await seen(player))["choices"]) == ["Anger", "Flex", "Cleave", "Flex"]
        await player.refused("choose_by_name", name="Flex")
        await player.do("choose_by_index", choice_index=3)
        assert names((await seen(player))["choices"]) == ["Anger", "Flex"]
        await player.do("choose_by_name", name="Anger")
        assert names((await seen(player))["deck"])[-2:] == ["Flex", "Anger"]


async def test_orrery_offers_five_rewards_and_leads_back_to_the_shop(tmp_path):
    async with playing(tmp_path, room("$", gold=999, then=_stock_orrery)) as player:
        await player.do("choose_by_name", name="Orrery")
        assert len((await seen(player))["choices"]) == 15
        await player.do("choose_by_index", choice_index=0)
        await player.do("skip")
        assert (await seen(player))["screen"] == "shop"


def _stock_orrery(game):
    game.screen.choose(0)
    next(item for item in game.screen.stock if item.kind == "relic").id = "Orrery"


async def test_match_and_keep_cannot_hang(tmp_path):
    async with playing(tmp_path, event("Match and Keep!")) as player:
        await player.do("choose_by_index", choice_index=0)
        assert "face up" in await player.refused("choose_by_index", choice_index=0)
        for _ in range(9):
            await player.take((await player.json("actions"))[-1])
        assert (await seen(player))["screen"] != "event"


async def test_draw_order_and_seed_show_nowhere(tmp_path):
    cards = ["Anger", "Flex", "Cleave", "Havoc", "Clash", "Bash"]

    async def everything(folder, draw, **held):
        stage = fight(["Secret Weapon", "Strike_R"], draw, **held)
        async with playing(tmp_path / folder, stage, seed="4JHCYD0W6ETVW") as player:
            texts = [await player.do("lookup", name="draw pile"), *await player.prompt("opening")]
            texts += [reply.text for reply in await player.batch(play("Secret Weapon"), end())]
            for resource in (await player.client.list_resources()).resources:
                texts.append(await player.text(resource.name))
            return texts

    texts = await everything("a", cards)
    assert texts == await everything("b", cards[::-1])
    assert not any(
        seed in text for text in texts for seed in ("4JHCYD0W6ETVW", "3047511808784702860")
    )
    eye = {"relics": ["Frozen Eye"]}
    assert await everything("c", cards, **eye) != await everything("d", cards[::-1], **eye)
