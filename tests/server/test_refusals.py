"""A refusal says why, changes nothing, and shows only the call that was meant."""

import ast
import re

import pytest

from scaffolding.player import StagedGame, playing
from spire_mcp.bridge import commands, wire
from tests.games.spire.stages import event, fight, names, play, rewards, room

pytestmark = pytest.mark.anyio

FULL_BELT = ["Fire Potion", "Block Potion", "FairyPotion"]


async def follow_example(player, refusal):
    call = ast.parse(re.search(r"For example: (.*)", refusal)[1]).body[0].value
    arguments = {word.arg: ast.literal_eval(word.value) for word in call.keywords}
    return await player.do(call.func.id, **arguments)


async def test_did_you_mean(tmp_path):
    async with playing(tmp_path, fight(["Defend_R", "Strike_R"])) as player:
        far = await player.refused("play_card", card_name="Whirlwind")
        assert "Defend, Strike" in far and "Did you mean" not in far
        near = await player.refused("play_card", card_name="Strke")
        assert 'Did you mean "Strike"?' in near
        assert "Played Strike" in await follow_example(player, near)


async def test_a_tool_for_another_screen(tmp_path):
    async with playing(tmp_path, fight(["Strike_R"])) as player:
        for tool, arguments in [("choose_path", {"choice_index": 0}), ("skip", {}), ("dance", {})]:
            text = await player.refused(tool, **arguments)
            assert "Valid tools here: play_card, play_combo, end_turn." in text
            assert "For example" not in text


async def test_too_little_energy(tmp_path):
    async with playing(tmp_path, fight(["Bash", "Strike_R"], energy=1)) as player:
        assert "You have 1 energy" in await player.refused("play_card", card_name="Bash")


async def test_a_disabled_option_and_an_item_that_is_too_dear(tmp_path):
    async with playing(tmp_path / "a", event("The Cleric", gold=40)) as player:
        assert "(DISABLED)" in await player.do("get_state")
        assert "is disabled" in await player.refused("choose_by_index", choice_index=1)
    async with playing(tmp_path / "b", room("$", gold=80)) as player:
        choices = (await player.json("observation"))["choices"]
        dear = next(choice for choice in choices if not choice["available"])
        text = await player.refused("choose_by_name", name=dear["name"])
        assert f"costs {dear['price']} gold and you have 80" in text


async def test_the_energy_check(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", "Strike_R"], ["Bash"] * 10)) as player:
        reply = await player.call("end_turn", expected_energy_remaining=1)
        assert reply.is_error and reply.progress["error"] == "energy"
        assert "expected to have 1 energy left, but you have 3" in reply.text
        assert "Turn 2" in await follow_example(player, reply.text)
        assert "Turn 3" in await player.do("end_turn", expected_energy_remaining=5)


async def test_spare_energy_is_no_fault_with_nothing_to_play(tmp_path):
    async with playing(tmp_path, fight(["Wound"], potions=["Fire Potion"])) as player:
        await player.do("end_turn", expected_energy_remaining=0)


async def test_a_potion_with_a_full_belt_is_refused_before_it_is_sent(tmp_path):
    async with playing(tmp_path / "a", room("$", gold=999, potions=FULL_BELT)) as player:
        choices = (await player.json("observation"))["choices"]
        potion = next(choice["name"] for choice in choices if choice["kind"] == "potion")
        sent = len(player.games[0].sent)
        text = await player.refused("choose_by_name", name=potion)
        assert "slot is full" in text and len(player.games[0].sent) == sent
        assert "For example" not in text  # Which potion to give up is the player's choice.
        await player.do("discard_potion", potion_name="Block Potion")
        await player.do("choose_by_name", name=potion)
    async with playing(
        tmp_path / "b", rewards(("POTION", "Weak Potion"), potions=FULL_BELT)
    ) as player:
        assert "slot is full" in await player.refused("choose_by_index", choice_index=0)
        assert "cannot be used here" in await player.refused(
            "use_potion", potion_name="Block Potion"
        )


async def test_a_potion_under_sozu(tmp_path):
    stage = rewards(("POTION", "Weak Potion"), ("RELIC", "Anchor"), relics=["Sozu"])
    async with playing(tmp_path, stage) as player:
        assert "Sozu" in await player.refused("choose_by_name", name="Weak Potion")


async def test_a_second_removal(tmp_path):
    async with playing(tmp_path, room("$", gold=999)) as player:
        await player.do("choose_by_name", name="Card removal", target_name="Strike")
        text = await player.refused("choose_by_name", name="Card removal", target_name="Strike")
        assert "one card per visit" in text


async def test_an_event_is_shown_again_with_its_numbers(tmp_path):
    async with playing(tmp_path, event("Big Fish")) as player:
        text = await player.refused("choose_by_name", name="Pineapple")
        assert re.search(r"\[0\] Banana.*\[1\] Donut", text, re.DOTALL)
        assert "choose_by_index" in text and "choice_index=0" not in text


async def test_options_that_share_a_label_go_by_number(tmp_path):
    async with playing(tmp_path, event("SensoryStone")) as player:
        assert "Next: choose_by_index" in await player.do("get_state")
        label = names((await player.json("observation"))["choices"])[0]
        assert "more than one" in await player.refused("choose_by_name", name=label)


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("play_card", {"card_name": "..."}, "card_name is empty or a placeholder"),
        ("play_card", {}, "needs the argument card_name"),
        ("play_card", {"card": "Strike"}, 'no argument "card"'),
        ("play_card", {"card_name": "Strike", "target": 0}, 'no argument "target"'),
        ("play_card", {"card_name": "Strike", "enemy_index": "left"}, "must be a whole number"),
        ("play_card", {"card_name": ["Strike"]}, "must be text"),
        ("end_turn", {"expected_energy_remaining": True}, "must be a whole number"),
        ("predict", {"act_win_probability": 70, "run_win_probability": 0}, "from 0 to 1"),
        ("save_note", {"key": "k"}, "needs the argument note"),
        ("save_note", {"key": "k", "note": "x" * 50_001}, "at most 50,000"),
        ("save_note", {"key": "k", "note": "x" * 300_000}, "256,000 bytes"),
        ("save_note", {"key": [[[[[[[[[1]]]]]]]]], "note": "x"}, "nested"),
        ("play_turn", {"actions": [{"name": "skip"}]}, '"tool" and "arguments"'),
        ("play_turn", {"actions": [{"tool": "skip"}] * 51}, "at most 50"),
    ],
)
async def test_malformed_arguments(tmp_path, tool, arguments, complaint):
    async with playing(tmp_path, fight(["Strike_R", "Defend_R"])) as player:
        text = await player.refused(tool, **arguments)
        assert complaint in text and len(text) < 400
        if tool == "play_turn" or (tool == "play_card" and "Strike" not in str(arguments)):
            assert f"Write it as {tool}(" in text and "<" in text
        else:
            assert f"For example: {tool}(" in text and "Defend" not in text
            await follow_example(player, text)


async def test_a_note_under_a_sibling_name_is_accepted(tmp_path):
    async with playing(tmp_path) as player:
        assert '"memory"' in await player.do("save_note", key="k", memory="keep me")
        assert await player.text("notes") == '<note key="k">keep me</note>'


async def test_an_error_from_the_game_is_passed_on_and_not_retried(tmp_path):
    class Stubborn(StagedGame):
        async def send(self, command):
            if isinstance(command, commands.Play):
                self.sent.append(command)
                return wire.Error("Bash cannot be played with the selected target.", True)
            return await super().send(command)

    async with playing(tmp_path, fight(["Bash"]), channel=Stubborn, reskin="themed") as player:
        text = await player.refused("play_card", card_name="Trip Attack")
        assert "Trip Attack cannot be played with the selected target. You have 3 energy." in text
        assert player.games[0].sent.count(commands.Play(0, 0)) == 1


async def test_the_screen_is_sent_again_after_two_failed_batches(tmp_path):
    async with playing(tmp_path, fight(["Strike_R", "Strike_R"])) as player:
        await player.batch(play("Strike"), play("Nothing"))  # This one did something.
        first, _ = await player.batch(play("Nothing"), play("Strike"))
        [second] = await player.batch(play("Nothing"))
        assert "Hand" not in first.text and "Deck" not in second.text
        assert "Hand" in second.text and "Valid tools here: play_card" in second.text


async def test_a_misspelt_name_with_a_qualifier_still_gets_a_suggestion(tmp_path):
    async with playing(tmp_path, fight(["Defend_R", "Strike_R"])) as player:
        text = await player.refused("play_card", card_name="strik (1 cost)")
        assert 'Did you mean "Strike"?' in text


async def test_an_example_keeps_the_target_or_is_not_given(tmp_path):
    async with playing(tmp_path, fight(["Defend_R", "Strike_R"], enemies=3)) as player:
        text = await player.refused("play_card", card_name="Strke", enemy_index=2)
        assert 'play_card(card_name="Strike", enemy_index=2)' in text
        for arguments in ({"card_name": "Strke"}, {"card_name": "Strike", "enemy_index": 7}):
            assert "For example" not in await player.refused("play_card", **arguments)
        assert "For example" not in await player.refused("play_card", card_name="Whirlwind")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("choose_by_index", {"choice_index": 9}),
        ("choose_by_index", {}),
        ("choose_by_name", {"name": "Gain"}),
        ("choose_path", {"choice_index": 0}),
        ("play_turn", {"actions": [{}]}),
        ("new_run", {}),
    ],
)
async def test_no_example_is_another_choice(tmp_path, tool, arguments):
    async with playing(tmp_path, event("Golden Shrine")) as player:
        await player.do("get_state")
        if tool == "new_run":
            await player.do("save_note", key="k", note="A run that has begun is not restarted.")
        assert "For example" not in await player.refused(tool, **arguments)


async def test_a_part_of_a_label_that_fits_one_option_chooses_it(tmp_path):
    async with playing(tmp_path, character="defect", seed="UE5QJ4Z84P4H") as player:
        assert "not among the options" in await player.refused("choose_by_name", name="Win")
        several = await player.refused("choose_by_name", name="Lose")
        assert re.search(r"fits more than one entry: \[2\] Lose 7.*, \[3\] Lose your", several)
        text = await player.do("choose_by_name", name="Lose 7 Max HP")
        assert "Pick 2 cards to remove from your deck." in text
