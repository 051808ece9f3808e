"""Names and texts that come from the game itself, and the address that a user types."""

import pytest

from scaffolding.spire2.game import Game
from scaffolding.spire2.server import StandIn
from spire_mcp.games.spire2.mod import address
from spire_mcp.games.spire2.names import renamed
from spire_mcp.games.spire2.wire import tidied
from spire_mcp.records.errors import BadInput
from tests.games.spire2.served import served


async def enter(player):
    await player.do("choose_by_name", name="Plump Purse")
    return await player.do("choose_path", choice_index=0)


@pytest.mark.anyio
async def test_an_upgrade_is_told_where_the_mod_has_a_library(tmp_path):
    class WithLibrary(Game):
        def pages(self):
            better = {"cost": "1", "description": "Deal 11 damage.", "is_upgraded": True}
            return super().pages() | {"wiki": {"results": [{"name": "Drench", "upgraded": better}]}}

    with StandIn(WithLibrary([["ancient", "rest", "deadly"]])) as mod:
        async with served(mod, tmp_path) as player:
            await enter(player)
            text = await player.do("choose_by_name", name="Smith")
    [line] = [line for line in text.splitlines() if "Upgraded" in line]
    assert "Drench" in line and line.endswith("Upgraded: cost 1. Deal 11 damage.")


@pytest.mark.anyio
async def test_a_copy_with_other_words_is_played_by_its_own_name(tmp_path):
    def enchant(state):
        for card in state.get("player", {}).get("hand", [])[-2:]:
            card |= {"name": "Twin", "cost": "1", "description": "Block.", "keywords": []}
            card["description"] += " Replay." * (card["index"] == 4)
        return state

    with StandIn(Game([["ancient", "monster"]]), edit=enchant) as mod:
        async with served(mod, tmp_path) as player:
            text = await enter(player)
            assert "Twin (variant 2)" in next(it for it in text.splitlines() if "Replay" in it)
            assert "more than one" in await player.refused("play_card", card_name="Twin")
            await player.do("play_card", card_name="Twin (variant 2)", enemy_index=0)
    assert mod.posts[-1]["card_index"] == 4


def test_a_name_is_the_same_alone_and_in_prose_and_the_rules_stay_readable():
    name, keyword = renamed("Moth's Kettle", False), renamed("Soak", False)
    assert not {"Moth's", "Kettle"} & set(name.split()) and keyword != "Soak"
    assert (
        renamed("Add a Moth's Kettle to your Draw Pile. Soak. Gain 3 Max HP if Soaked.", True)
        == f"Add a {name} to your Draw Pile. {keyword}. Gain 3 Max HP if {keyword}ed."
    )
    assert renamed("Attack Potion", False) != "Attack Potion"
    assert renamed("打击", False).isascii()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Gain [x_energy_icon.png][x_energy_icon.png].", "Gain 2 energy."),
        ("It costs 0 [x_energy_icon.png].\nThen", "It costs 0 energy. Then"),
        ("Gain 12[star_icon.png].", "Gain 12 Stars."),
    ],
)
def test_icons_become_words(written, shown):
    assert tidied(written) == shown


@pytest.mark.parametrize(
    "typed",
    ["http://127.0.0.1:9/", "127.0.0.1:9", "9", " HTTP://127.0.0.1:9/api/v1/singleplayer?x=1"],
)
def test_an_address_is_read_as_people_type_it(typed):
    assert address(f"spire2:{typed}") == "http://127.0.0.1:9"


@pytest.mark.parametrize("typed", ["ftp://a", "http://", "a:b", "a:99999", "a b", "http://u:p@a"])
def test_a_bad_address_is_refused(typed):
    with pytest.raises(BadInput, match="as in spire2:http"):
        address(f"spire2:{typed}")
