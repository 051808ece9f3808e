"""How calls are read: names, copies, targets, picks and aliases."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scaffolding.player import playing
from spire_mcp.games.spire.tools.labels import find
from spire_mcp.games.spire.view import Label
from spire_mcp.server.tools.matching import closest, plain
from tests.games.spire.stages import (
    end,
    event,
    fight,
    names,
    number,
    pick,
    play,
    rewards,
    room,
    weaken,
)

pytestmark = pytest.mark.anyio

SPARE = "Defend_R"  # Something left to play, so that the turn does not end by itself.


async def combat(player):
    return (await player.json("observation"))["combat"]


@pytest.mark.parametrize(
    "name",
    [
        "pommel strike",
        "[Pommel Strike]",
        '"Pommel Strike"',
        "(POMMEL\u00a0STRIKE)",
        "Pommel Strike (1 cost)",
    ],
)
async def test_names_are_read_leniently(tmp_path, name):
    async with playing(tmp_path, fight(["Strike_R", "Pommel Strike"])) as player:
        assert "Played Pommel Strike" in await player.do("play_card", card_name=name)


async def test_a_qualifier_must_be_true_of_the_card(tmp_path):
    def make_one_free(game):
        game.combat.piles.hand[1].cost_now = 0

    stage = fight(["Strike_R", "Strike_R", SPARE], then=make_one_free)
    async with playing(tmp_path, stage) as player:
        assert "Strike (0 cost)" in await player.do("get_state")
        await player.refused("play_card", card_name="Strike (2 cost)")
        ambiguous = await player.refused("play_card", card_name="Strike")
        assert "Strike (1 cost), Strike (0 cost)" in ambiguous
        await player.do("play_card", card_name="strike 0 cost")
        assert (await combat(player))["energy"] == 3


async def test_a_bare_name_may_mean_the_upgraded_copy_but_not_the_reverse(tmp_path):
    async with playing(
        tmp_path, fight(["Bash+", "Strike_R+", "Strike_R", SPARE], energy=9)
    ) as player:
        await player.refused("play_card", card_name="Defend+")
        assert "Played Bash+" in await player.do("play_card", card_name="Bash")
        assert "Played Strike." in await player.do("play_card", card_name="Strike")


async def test_numbers_may_be_strings(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", SPARE], enemies=2)) as player:
        await player.do("play_card", card_name="Strike", enemy_index="1")
        assert [enemy["hp"] for enemy in (await combat(player))["enemies"]] == [100, 94]
        await player.do("end_turn", expected_energy_remaining="2")


async def test_only_shown_names_are_accepted_and_a_real_one_is_not_betrayed(tmp_path):
    async with playing(tmp_path, fight(["Bash", SPARE]), reskin="themed") as player:
        await player.do("get_state")
        real = await player.refused("play_card", card_name="Bash")
        await player.do("play_card", card_name="Dodge")
        other = await player.refused("play_card", card_name="Qwxz")
        assert real.replace("Bash", "Qwxz").startswith(other[: other.index("Trip Attack")])
        assert "Did you mean" not in real
        assert "Nothing is called" in await player.refused("lookup", name="Bash")
        assert "Played Trip Attack" in await player.do("play_card", card_name="trip attack")


async def test_the_dagger_of_a_permuted_name_is_optional(tmp_path):
    async with playing(
        tmp_path, fight(["Strike_R", "Strike_R", SPARE]), reskin="permuted"
    ) as player:
        shown = names((await combat(player))["hand"])[0]
        assert shown.startswith("†")
        await player.do("play_card", card_name=shown)
        await player.do("play_card", card_name=shown[1:])


async def test_copies_stand_in_for_one_another(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", SPARE, "Strike_R"], energy=9)) as player:
        replies = await player.batch(play("Strike"), play("Strike"), play("Strike"))
        assert [reply.status for reply in replies] == ["ok", "ok", "refused"]


async def test_a_card_may_be_named_before_it_exists(tmp_path):
    stage = fight(["Blade Dance", "Armaments", "Strike_R", SPARE], energy=9)
    async with playing(tmp_path, stage) as player:
        replies = await player.batch(
            play("Blade Dance"),
            play("Shiv"),
            play("Armaments", target_card_names=["Strike"]),
            play("Strike+"),
            play("Bash"),
        )
        assert [reply.status for reply in replies] == ["ok"] * 4 + ["refused"]


async def test_a_missing_target_is_never_guessed(tmp_path):
    stage = fight(
        ["Strike_R", "Strike_R", SPARE], enemies=2, potions=["Fire Potion"], then=weaken(1)
    )
    async with playing(tmp_path, stage) as player:
        text = await player.refused("play_card", card_name="Strike")
        assert "Give enemy_index: [0] Cultist, [1] Cultist." in text and "For example" not in text
        await player.refused("use_potion", potion_name="Fire Potion")
        await player.refused("play_card", card_name="Strike", enemy_index=2)
        await player.refused("play_card", card_name="Strike", enemy_index=-1)
        await player.do("play_card", card_name="Strike", enemy_index=0)
        await player.do("play_card", card_name="Strike")
        await player.do("use_potion", potion_name="fire potion")
        assert (await combat(player))["enemies"][0]["hp"] == 74


async def test_enemy_numbers_are_those_that_the_model_was_shown(tmp_path):
    stage = fight(["Strike_R"] * 5, enemies=3, energy=9, then=weaken(1, 50))
    async with playing(tmp_path, stage) as player:
        _, second, third = await player.batch(
            play("Strike", 0), play("Strike", 1), play("Strike", 0)
        )
        assert "[1] Cultist: HP -6 (50->44)" in second.text
        assert (
            third.is_error and "renumbered" in third.text and "[0] Cultist: HP 44/100" in third.text
        )
        await player.batch(play("Strike", 1))
        assert [enemy["hp"] for enemy in (await combat(player))["enemies"]] == [44, 94]


async def test_reward_numbers_hold_through_a_batch(tmp_path):
    stage = rewards(("RELIC", "Anchor"), ("RELIC", "Vajra"), ("RELIC", "Lantern"))
    async with playing(tmp_path, stage) as player:
        replies = await player.batch(number(0), number(1), number(1))
        assert [reply.status for reply in replies] == ["ok", "ok", "refused"]
        assert names((await player.json("observation"))["items"])[1:] == ["Anchor", "Vajra"]


@pytest.mark.parametrize(
    ("character", "card", "picks", "pile"),
    [
        ("ironclad", "Headbutt", ["Anger"], "draw"),
        ("ironclad", "True Grit+", ["Bash"], "set_aside"),
        ("silent", "Concentrate", ["Bash", "Strike", "Strike"], "discard"),
        ("defect", "Hologram", ["Anger"], "hand"),
        ("defect", "Seek+", ["Flex", "Clash"], "hand"),
        ("watcher", "ThirdEye", ["Flex"], "discard"),
        ("watcher", "Meditate", ["Anger"], "hand"),
    ],
)
async def test_a_cards_picks_go_in_the_same_call(tmp_path, character, card, picks, pile):
    hand = [card, "Bash", "Strike_R", "Strike_R", SPARE]
    stage = fight(hand, ["Havoc"] * 9 + ["Flex", "Clash"], ["Anger", "Cleave"], energy=9)
    async with playing(tmp_path, stage, character=character) as player:
        shown = names((await combat(player))["hand"])[0]
        [reply] = await player.batch(play(shown, target_card_names=picks))
        seen = await player.json("observation")
        cards = seen["combat"]["piles"] | {"hand": names(seen["combat"]["hand"])}
        assert seen["screen"] == "combat" and set(picks) <= set(cards[pile])
        assert picks[0] in reply.text


async def test_a_pick_that_is_not_on_offer_leaves_the_selection_open(tmp_path):
    async with playing(tmp_path, fight(["Armaments", "Bash", "Strike_R"])) as player:
        first, second = await player.batch(play("Armaments", target_card_names=["Anger"]), end())
        assert '"Anger" is not among' in first.text and second.status == "skipped"
        assert (await player.json("observation"))["screen"] == "hand_select"


async def test_smith_and_removal_take_their_card_in_the_same_call(tmp_path):
    async with playing(tmp_path / "a", room("R")) as player:
        assert "Did you mean" in await player.refused(
            "choose_by_name", name="Smith", target_name="Bsh"
        )
        await player.do("choose_by_name", name="smith", target_name="Bash")
        assert "Bash+" in await player.text("deck")
    async with playing(tmp_path / "b", room("$", gold=999)) as player:
        await player.do("choose_by_name", name="remove a card", target_name="Bash")
        assert "Bash" not in await player.text("deck")


async def test_a_target_is_not_picked_once_the_selection_is_full(tmp_path):
    async with playing(tmp_path, room("R")) as player:
        await player.do("choose_by_name", name="Smith")
        await player.do("choose_by_name", name="Defend", target_name="Bash")
        deck = await player.text("deck")
        assert "Defend+" in deck and "Bash+" not in deck


@pytest.mark.parametrize("word", ["skip", "Leave", "proceed"])
async def test_words_that_mean_leaving(tmp_path, word):
    async with playing(tmp_path, rewards(["Anger", "Flex"])) as player:
        await player.do("choose_by_name", name=word)
        assert "Anger" not in await player.text("deck")
        assert (await player.json("observation"))["screen"] != "rewards"


@pytest.mark.parametrize("name", ["1", 1, "[1]"])
async def test_a_number_as_a_name_is_an_index(tmp_path, name):
    async with playing(tmp_path, rewards(["Anger", "Flex"])) as player:
        await player.do("choose_by_name", name=name)
        assert "Flex" in await player.text("deck")


async def test_an_event_option_can_be_named_by_its_effect(tmp_path):
    async with playing(tmp_path, event("Big Fish")) as player:
        await player.refused("choose_by_name", name="HP")  # Two options speak of HP.
        await player.do("choose_by_name", name="max HP")
        assert (await player.json("observation"))["max_hp"] == 85


async def test_by_index_withdraws_choosing_by_name(tmp_path):
    async with playing(tmp_path, room("R", hp=10), choices="index") as player:
        assert "choose_by_name" not in [
            tool.name for tool in (await player.client.list_tools()).tools
        ]
        assert "Next: choose_by_index" in await player.do("get_state")
        [reply] = await player.batch(pick("Rest"))
        assert reply.is_error
        assert "HP +24" in await player.do("choose_by_index", choice_index=0)


@given(st.lists(st.text(max_size=12), min_size=1, max_size=4), st.text(max_size=12))
def test_any_shown_name_finds_itself_and_any_text_finds_only_what_is_shown(names, typed):
    labels = [Label(name, name) for name in names]
    assert set(find(typed, labels)) <= set(range(len(labels)))
    assert closest(typed, names) in (None, "", *names)
    for position, name in enumerate(names):
        assert (position in find(f' "{name}" ', labels)) == bool(plain(name))
