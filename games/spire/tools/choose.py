"""Choices on every screen but the fight itself."""

import re

from spire_mcp.bridge.commands import Action, Cancel, Choose, Proceed
from spire_mcp.games.spire.automatic import selection_action, way_out
from spire_mcp.games.spire.interruptions import is_selection
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.tools.labels import find, find_one
from spire_mcp.games.spire.tools.legal import obstacle
from spire_mcp.games.spire.view import Label
from spire_mcp.records.observation import Choice
from spire_mcp.server.tools.matching import closest, did_you_mean, distinct, listed, plain
from spire_mcp.server.tools.refusal import NotAvailable, Refusal, quoted
from spire_mcp.server.tools.tool import Param, Result, as_tool

_SKIP = {"skip", "leave", "return", "exit"}
_PROCEED = {"proceed", "confirm", "continue", "done"}
_REMOVAL = re.compile(r"\b(remov|purge)")
_INDEX = Param("choice_index", "integer", sample=0)


@as_tool("action", "Choose an entry of the screen by its number.", _INDEX)
async def choose_by_index(run: SpireRun, choice_index: int) -> Result:
    if remark := _collected(run, [choice_index]):
        return Result(remark)
    await _take(run, _numbered(run, choice_index))
    return Result()


@as_tool("action", "Move to one of the next map nodes.", _INDEX)
async def choose_path(run: SpireRun, choice_index: int) -> Result:
    if run.now.screen.kind != "map":
        raise NotAvailable
    await _take(run, _numbered(run, choice_index))
    return Result()


@as_tool(
    "action",
    "Choose an option, a shop item or a card by its name.",
    Param("name", "name", sample="its name"),
    Param("target_name", "name", "The card to upgrade or remove, if the choice asks."),
)
async def choose_by_name(run: SpireRun, name: str, target_name: str | None = None) -> Result:
    if run.now.screen.kind == "combat":
        raise NotAvailable
    position = _named(run, name)
    if position is None:
        if remark := _collected(run, find(name, run.view.choice_labels(run.numbering.shown))):
            return Result(remark)
        if button := _button(run, plain(name)):
            await run.send(button)
            return Result()
        position = _described(run, name)
    if target_name:
        _check_target(run, run.now.screen.choices[position], target_name)
    await _take(run, position)
    return await pick_named(run, [target_name] if target_name else [])


@as_tool("action", "Leave this screen, or finish or cancel a selection of cards.")
async def skip(run: SpireRun) -> Result:
    if (button := way_out(run.now)) is None:
        raise NotAvailable
    await run.send(button)
    return Result()


@as_tool(
    "action",
    "Pick all your cards for the open selection, and confirm.",
    Param("card_names", "names", sample=["one card", "another"]),
    extra=True,
)
async def pick_cards(run: SpireRun, card_names: list[str]) -> Result:
    screen = run.now.screen
    if not is_selection(run.now):
        raise NotAvailable
    labels = run.view.choice_labels(run.now)
    free = [i for i, it in enumerate(screen.choices) if not it.selected and it.index is not None]
    wanted = screen.count - len(screen.selected)
    if screen.count and len(card_names) > wanted:
        raise Refusal("You can pick only {wanted} here.", wanted=wanted)
    offered = free.copy()
    for name in card_names:  # All are checked before any is picked.
        position = find_one(name, [labels[i] for i in free])
        if position is None:
            if find(name, [labels[i] for i in offered]):
                raise Refusal("There are not that many {name} to pick.", name=quoted(name))
            template = "{name} is not among the cards left to pick from: {names}."
            raise Refusal(template, name=quoted(name), names=listed(labels[i].name for i in free))
        del free[position]
    return await pick_named(run, card_names)


async def pick_named(run: SpireRun, names: list[str]) -> Result:
    """Answer the selection that the last command opened, as far as the names go."""
    for done, name in enumerate(names):
        if not is_selection(run.now):
            unused = listed(map(quoted, names[done:]))
            # The game itself picks when there is no choice, and that may be the card named.
            return Result(f"The game did not ask you to pick {unused}.")
        labels = run.view.choice_labels(run.now)
        choices = run.now.screen.choices
        # A choice has no index once the picks are full.
        free = [i for i, it in enumerate(choices) if not it.selected and it.index is not None]
        found = [free[i] for i in find(name, [labels[i] for i in free])]
        if len(distinct(labels[i].name for i in found)) != 1:
            fault = "fits more than one of" if found else "is not among"
            return Result(f"{quoted(name)} {fault} the cards to pick from.")
        await _send_choice(run, choices[found[0]])
        screen = run.now.screen
        may_stop_short = done == len(names) - 1 and screen.selected and screen.can_proceed
        if is_selection(run.now) and (may_stop_short or selection_action(screen) == Proceed()):
            await run.send(Proceed(), automatic=True)
    return Result()


def _collected(run: SpireRun, numbers: list[int]) -> str:
    """A remark, if a potion that the player made room for has been picked up automatically."""
    now, numbering = run.now, run.numbering
    if numbering.shown.screen.kind != "rewards" or not numbering.covers(now):
        return ""
    for number, choice in enumerate(numbering.shown.screen.choices):
        is_meant = number in numbers and choice.kind == "potion"
        if is_meant and numbering.choice(number, now) is None:
            return f"You already have {run.view.name('potion', choice.id)}."
    return ""


async def _take(run: SpireRun, position: int) -> None:
    choice = run.now.screen.choices[position]
    if refusal := obstacle(run, choice, run.view.choice_labels(run.now)[position].name):
        raise refusal
    await _send_choice(run, choice)


async def _send_choice(run: SpireRun, choice: Choice) -> None:
    assert choice.index is not None
    await run.send(Choose(choice.index))
    if choice.pick is not None:
        await run.send(Choose(choice.pick))


def _numbered(run: SpireRun, index: int) -> int:
    seen = run.now
    if not seen.screen.choices:
        raise NotAvailable
    if not run.numbering.covers(seen):
        raise Refusal("That number is from a screen that has gone.", show_screen=True)
    count = len(run.numbering.shown.screen.choices)
    if not 0 <= index < count:
        template = "There is no entry {index}: the numbers run from 0 to {last}."
        raise Refusal(template, index=index, last=count - 1)
    if (position := run.numbering.choice(index, seen)) is None:
        raise Refusal("Entry {index} is no longer on offer.", index=index, show_screen=True)
    return position


def _named(run: SpireRun, name: str) -> int | None:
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
        raise _ambiguous(name, found, labels)
    return min(found, key=lambda i: choices[i].price or 0)


def _ambiguous(name: str, positions: list[int], labels: list[Label]) -> Refusal:
    return Refusal(
        "{name} fits more than one entry: {candidates}. Give the full name, or the number.",
        name=quoted(name),
        candidates=", ".join(f"[{i}] {labels[i].name}" for i in positions),
        show_screen=True,
    )


def _button(run: SpireRun, word: str) -> Action | None:
    seen = run.now
    if word == "cancel" and seen.screen.kind != "map":
        return Cancel() if seen.screen.can_cancel else None
    return way_out(seen) if word in _SKIP or word in _PROCEED else None


def _described(run: SpireRun, name: str) -> int:
    """The entry that a number, a phrase or an effect's text points to."""
    wanted = plain(name)
    screen = run.now.screen
    labels = run.view.choice_labels(run.now)
    if re.fullmatch(r"[\s\[(\"']*\d{1,6}[\s\])\"']*", name):
        return _numbered(run, int(wanted))
    if screen.kind == "shop" and _REMOVAL.search(wanted):
        for position, choice in enumerate(screen.choices):
            if choice.kind == "purge":
                return position
        raise Refusal("The shop removes one card per visit, and you have used that.")
    if screen.kind == "event":
        matches = [i for i, label in enumerate(labels) if wanted and _describes(wanted, label)]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise _ambiguous(name, matches, labels)
        template = "{name} is not among the options. Name one, or use choose_by_index."
        raise Refusal(template, name=quoted(name), show_screen=True)
    near = closest(name, (label.name for label in labels))
    raise Refusal(
        "{name} is not on this screen, which offers {names}.{hint}",
        name=quoted(name),
        names=listed(label.name for label in labels),
        hint=did_you_mean(near),
        near=near,
    )


def _describes(wanted: str, label: Label) -> bool:
    return f" {wanted} " in f" {plain(label.name)} {plain(label.text)} "


def _check_target(run: SpireRun, choice: Choice, target_name: str) -> None:
    """A card that is not in the deck is refused before anything is bought or begun."""
    if choice.kind not in ("purge", "rest") or not run.knows_deck:
        return
    labels = run.view.card_labels(run.now.deck)
    if not find(target_name, labels):
        near = closest(target_name, (label.name for label in labels))
        raise Refusal(
            "{name} is not in your deck.{hint}", name=quoted(target_name), hint=did_you_mean(near)
        )
