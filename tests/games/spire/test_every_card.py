"""Every card, plain and upgraded, is played through the tools, with any choice that it opens."""

import pytest

from scaffolding.player import playing
from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.compendium.ruleset import STANDARD
from tests.games.spire.stages import fight

pytestmark = pytest.mark.anyio

COLORS = sorted({card.color for card in STANDARD.cards.values()})
ATTACKS, SKILLS = ["Anger", "Cleave", "Clothesline"], ["Flex", "Havoc", "Entrench"]
OFFERS_ONLY = {"BecomeAlmighty", "FameAndFortune", "LiveForever", "Calm", "Wrath"}  # Never in hand.


def situation(card):
    """A fight in which this card can be played, and has something to choose among."""
    id = card.rstrip("+")
    others = {"Clash": ATTACKS, "SignatureMove": SKILLS}.get(id, ATTACKS + SKILLS)
    draw = [] if id == "Grand Finale" else (ATTACKS + SKILLS) * 2
    return fight([card, *others], draw, ATTACKS + SKILLS, ["Bash", "Warcry"], enemies=2, energy=9)


async def combat(player):
    return (await player.json("observation"))["combat"]


async def play_through(player, name):
    """Play a card and answer what it asks, one pick at a time. Returns the names picked."""
    text = await player.do("play_card", card_name=name, enemy_index=1)
    assert text.startswith(f"Played {name.partition(' (')[0]}")
    picked = []
    while (seen := await player.json("observation"))["screen"] != "combat":
        action = (await player.json("choices"))[0]
        picked += [seen["choices"][action["index"]]["name"]]
        await player.take(action)
    return picked


@pytest.mark.parametrize("color", COLORS)
async def test_every_card(tmp_path, color):
    character = color if color not in ("colorless", "curse") else "ironclad"
    stages = []

    async def deal(card):
        stages.append(situation(card))
        await player.harness.give_up("on to the next card")
        await player.do("new_run")

    def stage(game):
        return stages and stages[-1](game)

    async with playing(tmp_path, stage, character=character, memory="none") as player:
        for facts in STANDARD.cards.values():
            if facts.color != color or facts.id in OFFERS_ONLY:
                continue
            for card in [facts.id, *([facts.id + "+"] if facts.upgrade else [])]:
                await deal(card)
                name = (await combat(player))["hand"][0]["name"]
                if facts.cost == UNPLAYABLE:
                    assert "cannot be played" in await player.refused("play_card", card_name=name)
                elif picked := await play_through(player, name):
                    # The same picks, named in the same call, come to the same.
                    one_by_one = await combat(player)
                    await deal(card)
                    await player.do(
                        "play_card", card_name=name, enemy_index=1, target_card_names=picked
                    )
                    assert await combat(player) == one_by_one, card
