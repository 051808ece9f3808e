"""The MCP surface: tools, resources, prompts, completion and updates, old protocol and new."""

import json

import anyio
import mcp_types as types
import pytest
from mcp.shared.exceptions import MCPError

from scaffolding.leaks import leaks
from scaffolding.player import playing
from tests.games.spire.stages import fight
from tests.server import tool_docs

pytestmark = pytest.mark.anyio

PAPER = (
    "play_card(card_name*, enemy_index, target_card_names), play_combo(card_names*, enemy_index), "
    "end_turn(expected_energy_remaining*, predicted_hp_after_turn, predicted_hp_after_fight), "
    "use_potion(potion_name*, enemy_index), discard_potion(potion_name*), "
    "choose_by_index(choice_index*), choose_by_name(name*, target_name), "
    "choose_path(choice_index*), skip(), plan_route(route*, notes*), "
    "predict(act_win_probability*, run_win_probability*), save_note(key*, note*), "
    "delete_note(key*), finish_reflection(), save_memory(key*, memory*), delete_memory(key*), "
    "finish_consolidation()"
)


def signature(tool):
    required = tool.input_schema.get("required", ())
    names = (name + "*" * (name in required) for name in tool.input_schema["properties"])
    return f"{tool.name}({', '.join(names)})"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_tools_are_the_papers_and_ours(tmp_path, mode):
    async with playing(tmp_path, mode=mode) as player:
        tools = (await player.client.list_tools()).tools
        assert not player.games  # Listing opens no game.
        assert "Neow" in await player.do("get_state")
    assert ", ".join(map(signature, tools[:17])) == PAPER
    assert (
        " ".join(t.name for t in tools[17:])
        == "get_state lookup play_turn pick_cards give_up new_run"
    )
    assert [t.name for t in tools if t.annotations.read_only_hint] == ["get_state", "lookup"]
    wire = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools[:17]]
    assert len(json.dumps(wire)) <= 7000


async def test_the_system_prompt_is_short(tmp_path):
    for reskin in ("none", "themed"):
        async with playing(tmp_path, reskin=reskin, ascension=20) as player:
            [system] = await player.prompt("system")
            assert 15_000 < len(system) <= 26_000


@pytest.mark.parametrize("notes", ["keyed", "compact"])
async def test_nothing_that_is_listed_or_prompted_holds_a_real_name(tmp_path, notes):
    options = {"reskin": "random", "notes": notes, "protocol": True, "client": "claude-code"}
    async with playing(tmp_path, **options) as player:
        client = player.client
        listings = [
            client.list_tools,
            client.list_resources,
            client.list_resource_templates,
            client.list_prompts,
        ]
        texts = [(await listing()).model_dump_json(exclude={"meta"}) for listing in listings]
        for prompt in (await client.list_prompts()).prompts:
            texts += await player.prompt(prompt.name)
        for resource in (await client.list_resources()).resources:
            texts.append(await player.text(resource.name))
    assert not leaks("\n".join(texts).replace("spire-mcp/", ""))


async def test_lookup_and_the_resources(tmp_path):
    async with playing(tmp_path, fight(["Bash"], ["Anger"], exhaust=["Flex"])) as player:
        assert await player.text("state") == await player.do("get_state")
        for name in ("deck", "history", "notes", "memory", "compendium"):
            assert await player.text(name) == await player.do("lookup", name=name.upper())
        assert "rooms ahead" in await player.do("lookup", name="MAP")
        assert "Anger" in await player.do("lookup", name="draw pile")
        assert "Flex" in await player.do("lookup", name="exhaust")
        entry = await player.do("lookup", name="pommel strike")
        assert entry == await player.text("compendium/Pommel%20Strike")
        assert [entry] == await player.prompt("compendium", name="Pommel Strike")
        assert 'Did you mean "Whirlwind"' in await player.refused("lookup", name="Whirlwnd")
        for uri in ("compendium/nothing", "seed"):
            with pytest.raises(MCPError):
                await player.text(uri)


async def test_shown_names_complete(tmp_path):
    async with playing(tmp_path, reskin="themed") as player:
        entry = types.ResourceTemplateReference(type="ref/resource", uri="game://compendium/{name}")
        for typed, found in (("trip a", ["Trip Attack"]), ("Pommel St", [])):
            result = await player.client.complete(entry, {"name": "name", "value": typed})
            assert result.completion.values == found


async def test_a_move_is_announced_to_listeners(tmp_path):
    async with (
        playing(tmp_path) as player,
        player.client.listen(resource_subscriptions=["game://state"]) as events,
    ):
        await player.do("choose_by_index", choice_index=0)
        with anyio.fail_after(5):
            assert (await anext(aiter(events))).uri == "game://state"


@pytest.mark.filterwarnings("ignore:.*deprecated")
async def test_a_move_is_announced_to_older_subscribers(tmp_path):
    heard = anyio.Event()

    async def hear(message):
        if isinstance(message, types.ResourceUpdatedNotification):
            heard.set()

    async with playing(tmp_path, mode="legacy", hear=hear) as player:
        await player.client.subscribe_resource("game://observation")
        await player.do("choose_by_index", choice_index=0)
        with anyio.fail_after(5):
            await heard.wait()


def test_the_tool_reference_is_up_to_date():
    assert tool_docs.PAGE.read_text(encoding="utf-8") == tool_docs.page()
