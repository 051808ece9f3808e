import re

import pytest

from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.run import draws
from tests.engine.run.play import choose, deck, enter, new_game, relics
from tests.needs import ROOT


def test_the_example_in_the_docs_runs(capsys):
    page = (ROOT / "docs" / "engine.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("2 ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("hermit", 0, 1), "character"),
        (("silent", 21, 1), "ascension"),
        (("silent", 0, "no-dashes"), "seed"),
        (("silent", 0, 1, "dice"), "rng"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        engine.start(*arguments)


def test_a_seed_is_the_same_as_text_or_number():
    by_text = engine.start("defect", 0, "4JHCYD0W6ETVW")
    assert by_text.run.map == engine.start("defect", 0, -3047511808784702860).run.map


@pytest.mark.parametrize(
    "action", [engine.Choose(1), engine.Choose(-1), engine.End(), engine.Proceed()]
)
def test_an_illegal_action_changes_nothing(action):
    game = engine.start("ironclad", 0, 1)
    with pytest.raises(engine.IllegalAction):
        game.step(action)
    assert game.screen.choices() == ["Talk"]


@pytest.mark.parametrize(
    ("character", "ascension", "hp", "max_hp", "cards", "slots"),
    [
        ("ironclad", 0, 80, 80, 10, 3),
        ("silent", 6, 63, 70, 12, 3),
        ("defect", 10, 68, 75, 11, 3),
        ("watcher", 11, 65, 72, 11, 2),
        ("ironclad", 20, 68, 75, 11, 2),
    ],
)
def test_the_starting_state_follows_the_ascension(character, ascension, hp, max_hp, cards, slots):
    game = engine.start(character, ascension, 1)
    assert (game.player.hp, game.player.max_hp, len(game.deck)) == (hp, max_hp, cards)
    assert game.potions == [None] * slots
    assert relics(game) == [STANDARD.characters[character].relic]


def test_a_copy_made_during_a_pick_goes_its_own_way():
    game = new_game()
    enter(game, "R")
    choose(game, "smith")
    twin = game.copy()
    choose(game, "Bash")
    choose(twin, "Strike")
    assert (deck(game)[0], deck(game)[-1]) == ("Strike_R", "Bash+")
    assert (deck(twin)[0], deck(twin)[-1]) == ("Strike_R+", "Bash")


def test_locked_content_never_turns_up():
    locked = frozenset({*STANDARD.characters["ironclad"].cards["COMMON"][3:], "Anchor"})
    game = engine.start("ironclad", 0, 1, profile=engine.Profile(locked=locked))
    assert "Anchor" not in game.run.relic_pools.by_tier["COMMON"]
    offered = {card.id for _ in range(20) for card in draws.card_reward(game)}
    assert "Anger" in offered
    assert not offered & locked
