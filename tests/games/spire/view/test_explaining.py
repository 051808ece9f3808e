"""An agent in a host has no compendium in its prompt, and is told each thing once."""

import pytest

from scaffolding.player import playing
from tests.games.spire.stages import event, fight, number, pick, rewards, room

pytestmark = pytest.mark.anyio


async def test_the_words_of_the_opening_blessings_are_explained(tmp_path):
    async with playing(tmp_path, reskin="themed", ascension=20) as player:
        assert "\n Artifact: An item" in await player.do("get_state")


async def test_an_event_explains_what_it_names_and_the_words_of_that_text(tmp_path):
    async with playing(tmp_path, event("Big Fish"), reskin="themed") as player:
        text = await player.do("get_state")
    for part in (
        " Malady: A harmful",
        " Artifact: An item",
        " Inert: Cannot",
        ": Inert Malady. In hand",
    ):
        assert part in text


async def test_a_relic_is_told_from_the_event_of_the_same_name(tmp_path):
    async with playing(tmp_path, event("Golden Idol")) as player:
        assert "\nGolden Idol (Relic): " in await player.do("get_state")


async def test_a_turned_tile_comes_with_its_cards_text(tmp_path):
    async with playing(tmp_path, event("Match and Keep!")) as player:
        await player.do("get_state")
        text = await player.do("choose_by_index", choice_index=0)
    name = text.splitlines()[0].removeprefix("Tile 0 is ").removesuffix(".")
    assert f"\n{name}: " in text


async def test_the_words_that_a_term_relies_on_come_with_it(tmp_path):
    async with playing(tmp_path, fight(["Prostrate"]), character="watcher") as player:
        text = await player.do("get_state")
    assert " Divinity: Stance." in text and " Stance: You are in" in text
    assert "Prostrate (" not in text and "Attack: A card type" not in text


@pytest.mark.parametrize(("skin", "room_name"), [("themed", "Warlord"), ("none", None)])
async def test_rooms_are_explained_when_they_are_renamed(tmp_path, skin, room_name):
    async with playing(tmp_path, room("R"), reskin=skin) as player:
        await player.do("get_state")
        text = await player.do("choose_by_name", name="Rest")
    assert f" {room_name}: a harder fight" in text if room_name else "Terms:" not in text


async def test_lookup_knows_every_sort_of_name_on_screen(tmp_path):
    async with playing(tmp_path, fight(["Bash"]), reskin="themed") as player:
        assert "a harder fight" in await player.do("lookup", name="warlord")
        assert "makes the game harder" in await player.do("lookup", name="Peril")
        assert "have not met" in await player.do("lookup", name="Goblin Berserker")
        assert "Nothing is called" in await player.refused("lookup", name="Gremlin Nob")


async def test_a_card_that_joins_the_deck_unseen_comes_with_its_text(tmp_path):
    async with playing(tmp_path, event("Transmorgrifier")) as player:
        await player.do("get_state")
        assert "\nNew card " in await player.do("choose_by_name", name="Pray", target_name="Bash")
    async with playing(tmp_path / "picked", rewards(["Anger", "Flex"])) as player:
        await player.do("get_state")
        assert "New card" not in await player.do("choose_by_name", name="Anger")


async def test_a_shop_repeats_its_prices_but_not_its_texts(tmp_path):
    async with playing(tmp_path, room("$", gold=999)) as player:
        assert " gold: cost " in await player.do("get_state")
        text = await player.do("choose_by_index", choice_index=1)
        assert " gold\n" in text and " gold: " not in text
        assert " gold: cost " in await player.do("get_state")


async def test_the_options_of_a_card_are_not_called_unplayable(tmp_path):
    async with playing(tmp_path, fight(["Wish"]), character="watcher") as player:
        assert "] Fame and Fortune: +25 gold." in await player.do("play_card", card_name="Wish")


@pytest.mark.parametrize(
    ("potions", "offered"), [([], False), (["FairyPotion"], False), (["Fire Potion"], True)]
)
async def test_a_potion_is_suggested_only_if_one_can_be_used(tmp_path, potions, offered):
    async with playing(tmp_path, fight(["Bash", "Flex"], potions=potions)) as player:
        assert ("use_potion" in await player.do("get_state")) == offered


@pytest.mark.parametrize("take", [number(2), pick("Fire Potion")])
async def test_making_room_for_a_potion_and_taking_it_is_one_plan(tmp_path, take):
    stage = rewards(["Anger", "Flex"], ("POTION", "Fire Potion"), potions=["Block Potion"] * 3)
    async with playing(tmp_path, stage) as player:
        await player.do("get_state")
        discard = "discard_potion", {"potion_name": "Block Potion"}
        replies = await player.batch(discard, take, number(0))
    assert [reply.status for reply in replies] == ["ok"] * 3
    assert "You already have Fire Potion." in replies[1].text and "Anger" in replies[2].text


@pytest.mark.parametrize(
    ("stage", "word"), [(fight(["Bash"]), "fight"), (room("T", relics=["Cursed Key"]), "chest")]
)
async def test_the_observation_calls_a_room_by_no_map_label(tmp_path, stage, word):
    async with playing(tmp_path, stage, reskin="themed") as player:
        assert (await player.json("observation"))["room"] == word


async def test_a_hand_without_its_texts_says_once_that_they_hold(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", "Strike_R", "Zap", "Defend_R"])) as player:
        assert "still hold" not in await player.do("get_state")
        first = await player.do("play_card", card_name="Strike")
        assert "texts given above still hold" in first and "Zap: cost 1 Skill.\n" in first
        assert "still hold" not in await player.do("play_card", card_name="Strike")


async def test_a_status_is_explained_when_it_joins_a_pile(tmp_path):
    async with playing(tmp_path, fight(["Immolate", "Strike_R"], ["Bash"] * 5)) as player:
        await player.do("get_state")
        assert "Terms" not in await player.do("play_card", card_name="Immolate")
    stage = fight(["Strike_R"], ["Bash"] * 9, enemies="3 Sentries")
    async with playing(tmp_path / "sentries", stage) as player:
        assert "Dazed" not in await player.do("get_state")
        assert "\n Dazed (card" in await player.do("end_turn", expected_energy_remaining=3)
        assert "Dazed (card" not in await player.do("end_turn", expected_energy_remaining=3)


@pytest.mark.parametrize(("relics", "cards"), [([], "1 card"), (["SacredBark"], "2 cards")])
async def test_a_potions_text_agrees_with_its_potency(tmp_path, relics, cards):
    async with playing(tmp_path, room("R", relics=relics, potions=["DuplicationPotion"])) as player:
        assert f"your next {cards} twice" in await player.do("get_state")
