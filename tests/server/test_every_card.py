"""Every card, plain and upgraded, is played through the tools, with any choice that it opens."""

import pytest

from spire_mcp.compendium.cards import cards
from tests.server.player import playing
from tests.server.stages import fight

pytestmark = pytest.mark.anyio

COLORS = sorted({card.color for card in cards().values()})
ATTACKS, SKILLS = ["Anger", "Cleave", "Clothesline"], ["Flex", "Havoc", "Entrench"]
OFFERS_ONLY = {"BecomeAlmighty", "FameAndFortune", "LiveForever", "Calm", "Wrath"}  # Never in hand.


def situation(card):
    """A fight in which this card can be played, and has something to choose among."""
    id = card.rstrip("+")
    others = {"Clash": ATTACKS, "SignatureMove": SKILLS}.get(id, ATTACKS + SKILLS)
    draw = [] if id == "Grand Finale" else (ATTACKS + SKILLS) * 2
    return fight([card, *others], draw, ATTACKS + SKILLS, ["Bash", "Warcry"], enemies=2, energy=9)


async def play_through(player, card):
    """Play it, and answer what it asks. Returns the names picked in the first selection."""
    seen = await player.json("observation")
    shown = seen["combat"]["hand"][0]
    if not shown["playable"]:
        assert "cannot be played" in await player.refused("play_card", card_name=shown["name"])
        return None
    text = await player.do("play_card", card_name=shown["name"], enemy_index=1)
    assert text.startswith(f"Played {shown['name'].partition(' (')[0]}"), card
    picked = []
    while (seen := await player.json("observation"))["screen"] != "combat":
        action = (await player.json("choices"))[0]
        picked += [seen["choices"][action["index"]]["name"]]
        await player.take(action)
    return picked


@pytest.mark.parametrize("color", COLORS)
async def test_every_card(tmp_path, color):
    character = color if color not in ("colorless", "curse") else "ironclad"
    listed = [
        facts for facts in cards().values() if facts.color == color and facts.id not in OFFERS_ONLY
    ]
    for facts in listed:
        for card in [facts.id, *([facts.id + "+"] if facts.upgrade else [])]:
            options = {"character": character, "name": card}
            async with playing(tmp_path, situation(card), **options) as player:
                picked = await play_through(player, card)
                end = await player.json("observation")
            assert (picked is None) == (facts.cost == -2), card
            if picked:  # The same picks, named in the same call, come to the same.
                async with playing(tmp_path / "again", situation(card), **options) as player:
                    name = (await player.json("observation"))["combat"]["hand"][0]["name"]
                    await player.do(
                        "play_card", card_name=name, enemy_index=1, target_card_names=picked
                    )
                    assert (await player.json("observation"))["combat"] == end["combat"], card
