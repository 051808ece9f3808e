"""Whole messages: the system prompt, a conversation's opening, and the screen with its question."""

from collections.abc import Callable
from itertools import islice
from typing import Any, Literal

from spire_mcp.games.spire.automatic import way_out
from spire_mcp.games.spire.tools.legal import valid_tools
from spire_mcp.games.spire.view import compendium_page
from spire_mcp.games.spire.view.text.names import character_term
from spire_mcp.records.bank import tagged
from spire_mcp.records.files import read_text
from spire_mcp.records.observation import Observation
from spire_mcp.server import limits
from spire_mcp.server.batch import is_selection
from spire_mcp.server.prompts import prompt
from spire_mcp.server.run import ServedRun

LEAN_FLOORS = 10  # of the history, in an opening under `--context lean`


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def system(run: ServedRun, with_entries: bool = True) -> list[str]:
    """The part that is the same in every run and, if there is one, the memory bank."""
    reference = compendium(run) if with_entries else run.view.rules()
    stable = paragraphs(task(run), reference, _section("Guide", guide(run)))
    bank = tagged("memory", run.header.bank)
    return [stable, _section("Your memory", bank)] if bank else [stable]


def task(run: ServedRun) -> str:
    settings = run.settings
    template = prompt("task").replace("{character}", character_term(settings.character))
    return run.say(
        template,
        ascension=settings.ascension,
        naming=run.say(prompt("naming", settings.choices)),
        pace=run.say(prompt("pace", settings.actions)),
        fresh_start=prompt("fresh_start") if settings.context in ("floor", "lean") else "",
        memory=prompt("memory_promise") if settings.memory != "none" or settings.bank else "",
    )


def compendium(run: ServedRun) -> str:
    settings = run.settings
    return compendium_page(run.reskin, settings.character, settings.bestiary, settings.ascension)


def guide(run: ServedRun) -> str:
    path = run.settings.guide
    return run.reskin.scan(read_text(path).strip(), guide=True) if path else ""


def opening(run: ServedRun) -> str:
    """The first message of the current conversation, for a model that has the system prompt."""
    run.view.forget()
    run.mark_shown()
    seen = run.now
    if seen.over:
        return _review(run, _section("Your notes", notes(run)))
    lean, floors = run.view.texts == "once", history(run).splitlines()
    return paragraphs(
        "" if seen.screen.kind == "map" else run.view.map(seen, whole=False),
        _section("Your notes", notes(run)),
        _section("History", "\n".join(floors[-LEAN_FLOORS:] if lean else floors)),
        "\n".join(run.ledger.told),
        run.draw("state"),
        question(run),
    )


def state(run: ServedRun) -> str:
    """All that a model needs in order to play on, whatever it has forgotten."""
    run.mark_shown()
    new = run.ledger.place.step == 0
    return paragraphs(
        "\n".join(run.ledger.told),
        run.draw("state"),
        _brief(run, "notes"),
        _brief(run, "memory"),
        " ".join([prompt("newcomer"), *([prompt("guide_offer")] if run.settings.guide else [])])
        if new
        else "",
        question(run),
    )


def update(run: ServedRun) -> str:
    """What follows a call's effects, when the model has something new to decide."""
    run.mark_shown()
    match run.ledger.place.phase:
        case "reflect":
            floor = run.view.history(run.session.history, only=run.ledger.place.reflected + 1)
            return paragraphs(floor, _brief(run, "notes"), question(run))
        case "consolidate":
            return _review(run, paragraphs(_brief(run, "notes"), _brief(run, "memory")))
        case "done" if run.settings.protocol and run.settings.consolidates:
            return question(run)  # The end was shown for the consolidation.
    return f"{run.draw('update')}\n{question(run)}"


def reset(run: ServedRun) -> str:
    """The screen in full, for a model whose calls keep being refused."""
    run.mark_shown()
    tools = ", ".join(valid_tools(run)) or "none"
    return paragraphs(run.draw("state"), f"Valid tools here: {tools}.", question(run))


def question(run: ServedRun) -> str:
    settings, phase = run.settings, run.ledger.place.phase
    if phase == "play":
        tool = "choose_by_index" if _goes_by_number(run) else "choose_by_name"
        return run.say(prompt("ask", _way_to_answer(run.now, settings.protocol)), choose=tool)
    if phase == "done":
        return _farewell(run)
    write = "" if phase == "route" else prompt(f"{phase}_with", settings.notes)
    return run.say(prompt(phase), act=run.now.act, guidance=prompt("guidance"), write=write)


def context(run: ServedRun) -> dict[str, Any]:
    """The parts of the prompts, for a client that puts them together in its own way."""
    view, seen = run.view, run.now
    run.mark_shown()
    return {
        "task": task(run),
        "rules": view.rules(),
        "map": view.map(seen),
        "notes": notes(run),
        "history": history(run),
        "told": "\n".join(run.ledger.told),
        "overview": view.overview(seen),
        "screen": view.screen(seen),
        "ask": question(run),
        "tools": valid_tools(run),
        "entries": view.entries_in_sight(seen, run.settings.bestiary),
        "guide": guide(run),
    }


def notes(run: ServedRun) -> str:
    return tagged("note", run.ledger.notes)


def memory(run: ServedRun) -> str:
    return tagged("memory", run.ledger.memory)


def history(run: ServedRun) -> str:
    return run.view.history(run.session.history)


TOPICS: dict[str, Callable[[ServedRun], str]] = {
    "rules": lambda run: run.view.rules(),
    "compendium": compendium,
    "guide": lambda run: guide(run) or "There is no guide.",
    "deck": lambda run: run.view.deck(run.now),
    "map": lambda run: run.view.map(run.now),
    "history": lambda run: history(run) or "No floor has been played yet.",
    "notes": lambda run: notes(run) or "You have no notes.",
    "memory": lambda run: memory(run) or "Your memory is empty.",
}


def _review(run: ServedRun, written: str) -> str:
    maps = (run.view.map(frame.as_seen()) for frame in run.ledger.acts.values() if frame.map)
    return paragraphs(
        run.draw("state"), *maps, _section("History", history(run)), written, question(run)
    )


def _farewell(run: ServedRun) -> str:
    settings = run.settings
    if settings.protocol:
        last = prompt("over", "done")
    elif settings.consolidates and not run.failed:
        tool = "compact" if settings.notes == "compact" else "save_memory"
        last = prompt("over", "remember").format(tool=tool)
    else:
        last = prompt("over", "free")
    return f"{prompt('over', 'failed')} {last}" if run.failed else last


def _goes_by_number(run: ServedRun) -> bool:
    screen = run.now.screen
    if run.settings.choices == "index" or screen.kind in ("card_reward", "boss_reward"):
        return True
    labels = [choice.label for choice in screen.choices]
    return screen.kind == "event" and len(set(labels)) < len(labels)


def _way_to_answer(seen: Observation, has_plan: bool) -> str:
    screen = seen.screen
    if screen.kind == "combat" and any(potion.usable for potion in seen.potions):
        return "potion"
    if screen.kind == "map" and has_plan:
        return "planned"
    if screen.kind in ("combat", "map", "rewards", "shop"):
        return screen.kind
    if not screen.choices:
        return "skip" if way_out(seen) else "wait"
    if is_selection(seen) and screen.can_proceed:
        return "finish"
    return "leave" if way_out(seen) else "choose"


def _section(title: str, text: str) -> str:
    return f"## {title}\n{text}" if text else ""


def _brief(run: ServedRun, topic: Literal["notes", "memory"]) -> str:
    """Notes or memory, cut to fit the size limits of hosts."""
    tag, texts = ("note", run.ledger.notes) if topic == "notes" else ("memory", run.ledger.memory)
    if run.view.texts != "always":
        return _section(f"Your {topic}", tagged(tag, texts))
    # Each entry takes over 20 characters, so those after these would be cut in any case.
    text = tagged(tag, dict(islice(texts.items(), limits.PART_CHARS // 20)))
    if len(text) > limits.PART_CHARS:
        text = f'{text[: limits.PART_CHARS]}\n(Cut short: lookup(name="{topic}") has it all.)'
    return _section(f"Your {topic}", text)
