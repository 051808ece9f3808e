"""Choices on every screen but the fight itself."""

import re

from spire_mcp.bridge.commands import Action, Cancel, Choose, Proceed
from spire_mcp.games.spire.automatic import selection_action, way_out
from spire_mcp.games.spire.tools.legal import obstacle
from spire_mcp.games.spire.tools.scene import Scene
from spire_mcp.games.spire.view import Label
from spire_mcp.records.observation import Choice
from spire_mcp.server.batch import is_selection
from spire_mcp.server.tools.matching import closest, did_you_mean, distinct, find, listed, plain
from spire_mcp.server.tools.refusal import Refusal, quoted

_SKIP = {"skip", "leave", "return", "exit"}
_PROCEED = {"proceed", "confirm", "continue", "done"}
_REMOVAL = re.compile(r"\b(remov|purge)")


async def choose_by_index(scene: Scene, choice_index: int) -> None:
    if not _collected(scene, [choice_index]):
        await _take(scene, _numbered(scene, choice_index))


async def choose_path(scene: Scene, choice_index: int) -> None:
    if scene.run.now.screen.kind != "map":
        raise scene.not_here()
    await _take(scene, _numbered(scene, choice_index))


async def choose_by_name(scene: Scene, name: str, target_name: str | None = None) -> None:
    run = scene.run
    if run.now.screen.kind == "combat":
        raise scene.not_here()
    position, shown = _named(scene, name), scene.numbering.shown
    if position is None and _collected(scene, find(name, run.view.choice_labels(shown))):
        return
    if position is None and (button := _button(scene, plain(name))):
        await run.session.send(button)
        return
    if position is None:
        position = _described(scene, name)
    if target_name:
        _check_target(scene, run.now.screen.choices[position], target_name)
    await _take(scene, position)
    if target_name:
        await pick_named(scene, [target_name])


async def skip(scene: Scene) -> None:
    if (button := way_out(scene.run.now)) is None:
        raise scene.not_here()
    await scene.run.session.send(button)


async def pick_named(scene: Scene, names: list[str]) -> None:
    """Answer the selection that the last command opened, as far as the names go."""
    run, session = scene.run, scene.run.session
    for done, name in enumerate(names):
        if not is_selection(run.now):
            unused = listed(map(quoted, names[done:]))
            scene.remark("There was no selection to make, so {names} went unused.", names=unused)
            return
        labels = run.view.choice_labels(run.now)
        choices = run.now.screen.choices
        found = [i for i in find(name, labels) if not choices[i].selected]
        found = [i for i in found if choices[i].index is not None]  # None once the picks are full.
        if len(distinct(labels[i].name for i in found)) != 1:
            fault = "fits more than one of" if found else "is not among"
            scene.remark("{name} {fault} the cards to pick from.", name=quoted(name), fault=fault)
            return
        await _send_choice(scene, choices[found[0]])
        screen = run.now.screen
        may_stop_short = done == len(names) - 1 and screen.selected and screen.can_proceed
        if is_selection(run.now) and (may_stop_short or selection_action(screen) == Proceed()):
            await session.send(Proceed(), automatic=True)


def _collected(scene: Scene, numbers: list[int]) -> bool:
    """Whether a potion that the player made room for has been picked up automatically since."""
    now, shown = scene.run.now, scene.numbering.shown
    if shown.screen.kind != "rewards" or not scene.numbering.covers(now):
        return False
    for number, choice in enumerate(shown.screen.choices):
        is_meant = number in numbers and choice.kind == "potion"
        if is_meant and scene.numbering.choice(number, now) is None:
            scene.remark("You already have {name}.", name=scene.run.view.name("potion", choice.id))
            return True
    return False


async def _take(scene: Scene, position: int) -> None:
    run = scene.run
    choice = run.now.screen.choices[position]
    if refusal := obstacle(run, choice, run.view.choice_labels(run.now)[position].name):
        raise refusal
    await _send_choice(scene, choice)


async def _send_choice(scene: Scene, choice: Choice) -> None:
    assert choice.index is not None
    await scene.run.session.send(Choose(choice.index))
    if choice.pick is not None:
        await scene.run.session.send(Choose(choice.pick))


def _numbered(scene: Scene, index: int) -> int:
    seen = scene.run.now
    if not seen.screen.choices:
        raise scene.not_here()
    if not scene.numbering.covers(seen):
        raise Refusal("That number is from a screen that has gone.", show_screen=True)
    count = len(scene.numbering.shown.screen.choices)
    if not 0 <= index < count:
        template = "There is no entry {index}: the numbers run from 0 to {last}."
        raise Refusal(template, index=index, last=count - 1)
    if (position := scene.numbering.choice(index, seen)) is None:
        raise Refusal("Entry {index} is no longer on offer.", index=index, show_screen=True)
    return position


def _named(scene: Scene, name: str) -> int | None:
    run = scene.run
    choices = run.now.screen.choices
    labels = run.view.choice_labels(run.now)
    found = find(name, labels)
    if not found:
        return None
    found = [i for i in found if not choices[i].selected] or found
    found = [i for i in found if choices[i].index is not None] or found
    # Two options with one label, or one card in two rewards, are not the same choice.
    alike = {(labels[i].name, labels[i].text, choices[i].pick is not None and i) for i in found}
    if len(alike) > 1:
        candidates = ", ".join(f"[{i}] {labels[i].name}" for i in found)
        raise Refusal(
            "{name} fits more than one entry: {candidates}. Give the full name, or the number.",
            name=quoted(name),
            candidates=candidates,
            near=found[0],
            show_screen=True,
        )
    return min(found, key=lambda i: choices[i].price or 0)


def _button(scene: Scene, word: str) -> Action | None:
    seen = scene.run.now
    if word == "cancel" and seen.screen.kind != "map":
        return Cancel() if seen.screen.can_cancel else None
    return way_out(seen) if word in _SKIP or word in _PROCEED else None


def _described(scene: Scene, name: str) -> int:
    """The entry that a number, a phrase or an effect's text points to."""
    run, wanted = scene.run, plain(name)
    screen = run.now.screen
    labels = run.view.choice_labels(run.now)
    if re.fullmatch(r"[\s\[(\"']*\d{1,6}[\s\])\"']*", name):
        return _numbered(scene, int(wanted))
    if screen.kind == "shop" and _REMOVAL.search(wanted):
        for position, choice in enumerate(screen.choices):
            if choice.kind == "purge":
                return position
        raise Refusal("The shop removes one card per visit, and you have used that.")
    matches = [i for i, label in enumerate(labels) if wanted and _describes(wanted, label)]
    if len(matches) == 1:
        return matches[0]
    if screen.kind == "event":
        template = "{name} matches no single option. Give its number to choose_by_index."
        raise Refusal(template, name=quoted(name), near="choose_by_index", show_screen=True)
    near = closest(name, (label.name for label in labels))
    raise Refusal(
        "{name} is not on this screen, which offers {names}.{hint}",
        name=quoted(name),
        names=listed(label.name for label in labels),
        hint=did_you_mean(near),
        near=near,
    )


def _describes(wanted: str, label: Label) -> bool:
    return bool(label.text) and f" {wanted} " in f" {plain(label.name)} {plain(label.text)} "


def _check_target(scene: Scene, choice: Choice, target_name: str) -> None:
    """A card that is not in the deck is refused before anything is bought or begun."""
    if choice.kind not in ("purge", "rest"):
        return
    labels = scene.run.view.card_labels(scene.run.now.deck)
    if not find(target_name, labels):
        near = closest(target_name, (label.name for label in labels))
        raise Refusal(
            "{name} is not in your deck.{hint}", name=quoted(target_name), hint=did_you_mean(near)
        )
