"""A game set to another language, and mods: no name gets past a reskin in their prose."""

import re

import pytest
from msgspec.structs import replace

from scaffolding.player import StagedGame, playing
from scaffolding.views import Table, reskin, shown
from spire_mcp.bridge import commands, wire
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.events.base import begin_event
from spire_mcp.games.spire.view import Observer, View, changes
from tests.games.spire.stages import event
from tests.games.spire.view.real_states import recorded_states, single_states

FOREIGN = re.compile("[а-я]")


def foreign(text):
    return re.sub("[A-Za-z]", lambda letter: chr(ord(letter[0].lower()) + 975), text or "")


def translated(state):
    def named(things):
        return tuple(replace(each, name=foreign(each.name)) for each in things)

    game, screen = state.game_state, state.game_state.screen_state
    options = tuple(
        replace(each, label=foreign(each.label), text=foreign(each.text))
        for each in screen.options or ()
    )
    screen = replace(screen, options=options, body_text=foreign(screen.body_text))
    held = {part: named(getattr(game, part)) for part in ("deck", "relics", "potions")}
    return replace(state, game_state=replace(game, screen_state=screen, **held))


def offered(seen):
    return [(each.label, each.text) for each in seen.screen.choices if each.index is not None]


@pytest.mark.parametrize("ascension", [0, 20])
@pytest.mark.parametrize("id", sorted(set(STANDARD.events) - {"Neow Event", "Match and Keep!"}))
def test_an_event_in_another_language_has_the_same_options(id, ascension):
    table = Table(ascension=ascension)
    table.cheat("relic Anchor")
    table.game.gold = 200
    begin_event(table.game, id)
    observer, action = Observer(), None
    view, before = View(reskin("themed"), observer.modded), None
    for _ in range(5):
        table.look()
        if table.seen.screen.kind != "event":
            break
        state = translated(table.mod.answer("wait 1"))
        seen = observer.observe(state, action)
        assert not FOREIGN.search(view.state(seen) + view.effects(changes(before, seen, action)))
        assert observer.observe(state).screen == seen.screen
        if len(seen.screen.choices) > 1 and id != "NoteForYourself":  # Its card is not held.
            assert offered(seen) == offered(table.seen)
        before, action = seen, commands.Choose(0)
        table.do(action)


def test_the_real_games_events_are_retold_with_their_own_labels_and_figures():
    pages = 0
    for states in recorded_states("recordings/**/*.xz"):
        english, other = Observer(), Observer()
        for state in states:
            if not state.game_state or state.game_state.screen_type != "EVENT":
                continue
            action = commands.Choose(0)
            real, told = english.observe(state, action), other.observe(translated(state), action)
            assert not FOREIGN.search(repr(told.screen))
            if len(real.screen.choices) > 1 and real.floor and real.screen.choices[0].label:
                pages += 1
                for theirs, ours in zip(offered(real), offered(told), strict=True):
                    assert ours[0] == theirs[0]
                    assert set(re.findall(r"\d+", theirs[1])) <= set(re.findall(r"\d+", ours[1]))
    assert pages >= 10


def test_the_opening_blessings_are_told_by_their_places():
    table = Table()
    table.pick(0)
    text = shown(translated(table.mod.answer("wait 1")), "themed")
    assert "[3] Trade your starting Artifact for a random boss Artifact" in text
    assert not FOREIGN.search(text)


class TranslatedGame(StagedGame):
    async def send(self, command):
        state = await super().send(command)
        return translated(state) if state.game_state else state


@pytest.mark.anyio
@pytest.mark.parametrize(("skin", "label"), [("themed", "First Gift"), ("none", foreign("Banana"))])
async def test_the_games_own_prose_is_kept_only_with_real_names(tmp_path, skin, label):
    async with playing(tmp_path, event("Big Fish"), channel=TranslatedGame, reskin=skin) as player:
        said = await player.do("get_state") + await player.text("observation")
        said += await player.do("choose_by_name", name=label)
    assert f"[0] {label}: " in said and bool(FOREIGN.search(said)) == (skin == "none")


def test_no_english_state_is_taken_for_another_language():
    for file in single_states():
        observer = Observer()
        observer.observe(wire.decode(file))
        assert not observer.items.hides_prose


def with_mods(state, description):
    game = state.game_state
    card = replace(game.deck[0], id="mod:Frob", name="Frob Nicate", uuid="x")
    relic = wire.Relic(id="mod:Widget", name="Widget", counter=-1, description=description)
    game = replace(game, deck=(*game.deck, card), relics=(*game.relics, relic))
    return replace(state, game_state=game)


def test_a_modded_name_is_replaced_in_other_texts_too():
    state = with_mods(Table().mod.answer("wait 1"), "Widget adds 2 Frob Nicates and a Bash.")
    card, relic = (
        reskin("themed").name(*it) for it in [("card", "mod:Frob"), ("relic", "mod:Widget")]
    )
    assert f"{relic}: {relic} adds 2 {card}s and a Trip Attack." in shown(state, "themed")
    assert "Widget: Widget adds 2 Frob Nicates and a Bash." in shown(state)


def test_a_mods_description_in_another_language_keeps_only_its_figures():
    state = translated(with_mods(Table().mod.answer("wait 1"), foreign("Gain 12 Block.")))
    text = shown(state, "themed")
    assert "has the figures 12." in text and not FOREIGN.search(text)
