"""Whole messages: the system prompt, a conversation's opening, and the screen with its question."""

from collections.abc import Callable
from itertools import islice
from typing import Literal

from spire_mcp.games.spire.automatic import way_out
from spire_mcp.games.spire.interruptions import is_selection
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.prompts import prompt
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.tools.legal import valid_tools
from spire_mcp.records.bank import tagged
from spire_mcp.records.io.files import read_text
from spire_mcp.records.observation import Observation
from spire_mcp.records.payloads import PromptParts
from spire_mcp.records.suite import POTION_HP
from spire_mcp.server import limits
from spire_mcp.server.prompts import paragraphs, section
from spire_mcp.server.prompts import prompt as harness_prompt
from spire_mcp.server.tools.refusal import quoted

KEYS = ("[term:Ruby Key]", "[term:Emerald Key]", "[term:Sapphire Key]")
LEAN_FLOORS = 10  # of the history, in an opening under `--context lean`
NOTE_KEYS = 30  # named in a reflection


def system(run: SpireRun, with_entries: bool) -> str:
    reference = compendium(run) if with_entries else run.view.rules()
    return paragraphs(task(run), reference, section("Guide", guide(run)))


def task(run: SpireRun) -> str:
    settings, is_one_fight = run.settings, _is_one_fight(run)
    starts_afresh = settings.context in ("floor", "lean") and not is_one_fight
    return run.say(
        prompt("task"),
        title=run.say(run.title),
        character=run.view.character(settings.character),
        ascension=settings.ascension,
        aim=paragraphs(_aim(run), _remix_notice(run)),
        between_floors=prompt("between_floors", "fight" if is_one_fight else "run"),
        naming=run.say(prompt("naming", settings.choices)),
        pace=run.say(prompt("pace", settings.actions)),
        fresh_start=prompt("fresh_start") if starts_afresh else "",
        memory=prompt("memory_promise") if settings.memory != "none" or settings.bank else "",
    )


def _remix_notice(run: SpireRun) -> str:
    return prompt("remixed") if run.settings.remix else ""


def _is_one_fight(run: SpireRun) -> bool:
    return bool(run.header.origin and run.header.origin.fight)


def _aim(run: SpireRun) -> str:
    return prompt("aim", "fight").format(potion_hp=POTION_HP) if _is_one_fight(run) else run.aim


def compendium(run: SpireRun) -> str:
    return run.view.compendium(run.settings.character, run.settings.ascension)


def guide(run: SpireRun) -> str:
    path = run.settings.guide
    return run.reskin.scan(read_text(path).strip(), guide=True) if path else ""


def opening(run: SpireRun) -> str:
    """The first message of the current conversation, for a model that has the system prompt."""
    run.view.forget()
    seen = run.now
    if run.stage.over:
        return _review(run, section("Your notes", notes(run)))
    lean, floors = run.view.texts == "once", history(run).splitlines()
    return paragraphs(
        "" if seen.screen.kind == "map" or _is_one_fight(run) else run.view.map(seen, whole=False),
        section("Your notes", notes(run)),
        section("History", "\n".join(floors[-LEAN_FLOORS:] if lean else floors)),
        "\n".join(run.told),
        run.draw("state"),
        question(run),
    )


def state(run: SpireRun) -> str:
    """All that a model needs in order to play on, whatever it has forgotten."""
    if run.place.gave_up:
        return question(run)
    new = run.place.step == 0
    return paragraphs(
        _aim(run) if _is_one_fight(run) and not run.stage.over else "",
        "" if run.stage.over else _remix_notice(run),
        "" if run.stage.over else "\n".join(run.told),
        run.draw("state"),
        _brief(run, "notes"),
        _brief(run, "memory"),
        " ".join([prompt("newcomer"), *([prompt("guide_offer")] if run.settings.guide else [])])
        if new
        else "",
        question(run),
    )


def update(run: SpireRun) -> str:
    """What follows a call's effects, when the model has something new to decide."""
    match run.place.phase:
        case "done" if run.place.gave_up:
            return question(run)
        case "reflect" if run.place.reflected >= 0 and _is_one_conversation(run):
            return prompt("reflect_again").format(floor=_finished_floor(run) or "Floor")
        case "reflect":
            floor = run.view.history(run.session.history, only=run.place.reflected + 1)
            return paragraphs(floor, _note_keys(run), question(run))
        case "consolidate":
            return _review(run, paragraphs(_brief(run, "notes"), _brief(run, "memory")))
        case "done" if run.settings.protocol and run.settings.consolidates:
            return question(run)  # The end was shown for the consolidation.
    seen, last = run.now, run.client.shown
    goes_on = seen.screen.kind == "combat" and last and last.combat and last.floor == seen.floor
    can_play = seen.combat and any(card.playable for card in seen.combat.hand)
    is_brief = goes_on and can_play and run.view.texts == "always"
    ask = prompt("ask", "fighting") if is_brief else question(run)
    return f"{run.draw('update')}\n{ask}"


def reset(run: SpireRun) -> str:
    """The screen without the overview and the map, for a model whose calls keep being refused."""
    if run.place.gave_up:
        return question(run)
    tools = ", ".join(valid_tools(run)) or "none"
    return paragraphs(run.view.screen(run.now), f"Valid tools here: {tools}.", question(run))


def question(run: SpireRun) -> str:
    settings, phase = run.settings, run.place.phase
    if phase == "play":
        tool = "choose_by_index" if _goes_by_number(run) else "choose_by_name"
        is_told = run.now.floor > 0 and _is_one_conversation(run)
        may_replan = settings.protocol and not is_told
        ask = prompt("ask", _way_to_answer(run.now, may_replan))
        screen = run.now.screen
        takes_several = is_selection(run.now) and screen.count > 1 and not screen.selected
        if takes_several and "pick_cards" in run.tools and settings.player_kind != "model":
            ask += prompt("ask", "several")
        return run.say(ask, choose=tool)
    if phase == "done":
        return _closing_message(run)
    write = "" if phase == "route" else prompt(f"{phase}_with", settings.notes)
    floor, guidance = _finished_floor(run) or "The floor", prompt("guidance")
    return run.say(prompt(phase), act=run.now.act, floor=floor, guidance=guidance, write=write)


def _finished_floor(run: SpireRun) -> str:
    """Its name, if the player is on the next floor already, as after a boss."""
    finished = run.stage.last_finished_floor
    return "" if finished == run.now.floor else f"Floor {finished}"


def brief_update(run: SpireRun) -> str | None:
    """Within a batch, a screen whose entries were all shown before is not drawn again."""
    if not Numbering(run.client.shown if run.batch.planned else run.batch.shown).covers(run.now):
        return None
    if not run.moves or run.now.screen.kind == "combat":
        return ""
    picked = ""
    if is_selection(run.now):
        names = [label.name for label in run.view.card_labels(run.now.screen.selected)]
        picked = f"Picked so far: {', '.join(names) or 'nothing'}. "
    elif run.batch.planned and run.batch.sent > 1:
        return ""  # The reply to the batch's first choice has said the rest.
    return f"{picked}The other entries keep their numbers. {question(run)}"


def prompt_parts(run: SpireRun) -> PromptParts:
    view, seen, floors = run.view, run.now, run.session.history.floors
    return PromptParts(
        task=task(run),
        rules=view.rules(),
        map=view.map(seen),
        notes=notes(run),
        history=history(run),
        last_floor=view.history(run.session.history, floors[-1].number) if floors else "",
        told="\n".join(run.told),
        overview=view.overview(seen),
        screen=view.screen(seen),
        ask=question(run),
        tools=valid_tools(run),
        entries=view.entries_in_sight(seen, run.settings.bestiary),
        descriptions=view.descriptions_in_sight(seen),
        guide=guide(run),
    )


def notes(run: SpireRun) -> str:
    return tagged("note", run.notes)


def history(run: SpireRun) -> str:
    return run.view.history(run.session.history, now=run.now)


def _keys(run: SpireRun) -> str:
    points = (line for key in KEYS for line in (run.view.entry(run.say(key)) or "").splitlines())
    return "\n".join(dict.fromkeys(points)) or "This game has no keys."


TOPICS: dict[str, Callable[[SpireRun], str]] = {
    "rules": lambda run: run.view.rules(),
    "compendium": compendium,
    "guide": lambda run: guide(run) or "There is no guide.",
    "deck": lambda run: run.view.deck(run.now),
    "map": lambda run: run.view.map(run.now),
    "history": lambda run: history(run) or "No floor has been played yet.",
    "keys": _keys,
    "notes": lambda run: notes(run) or "You have no notes.",
    "memory": SpireRun.memory_text,
}


def _review(run: SpireRun, written: str) -> str:
    # The paper's arm gets each act's map. For other readers the history tells the path.
    ends = run.act_ends.values() if run.view.texts == "never" else ()
    maps = (run.view.map(frame.as_seen()) for frame in ends if frame.map)
    return paragraphs(
        run.draw("state"), *maps, section("History", history(run)), written, question(run)
    )


def _is_one_conversation(run: SpireRun) -> bool:
    """Whether the reader, as far as we can tell, still has what earlier floors said."""
    settings = run.settings
    return settings.player_kind not in ("model", "agent") or settings.context == "continuous"


def _note_keys(run: SpireRun) -> str:
    """The conversation holds the notes themselves, from its opening or from writing them."""
    keys = ", ".join(map(quoted, islice(run.notes, NOTE_KEYS)))
    return f"Your notes: {keys}{', ...' * (len(run.notes) > NOTE_KEYS)}" if keys else ""


def _closing_message(run: SpireRun) -> str:
    settings = run.settings
    if settings.protocol:
        last = prompt("over", "done")
    elif settings.suite and "new_run" not in run.tools:
        last = f"{prompt('over', 'done')} {harness_prompt('nothing_left')}"
    elif settings.consolidates and not run.failed:
        tool = "compact" if settings.notes == "compact" else "save_memory"
        last = prompt("over", "remember").format(tool=tool)
    else:
        last = prompt("over", "free")
    return f"{harness_prompt('failed')} {last}" if run.failed else last


def _goes_by_number(run: SpireRun) -> bool:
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


def _brief(run: SpireRun, topic: Literal["notes", "memory"]) -> str:
    """Notes or memory, cut to fit the size limits of hosts."""
    tag, texts = ("note", run.notes) if topic == "notes" else ("memory", run.memory)
    if run.view.texts != "always":
        return section(f"Your {topic}", tagged(tag, texts))
    # Each entry takes over 20 characters, so those after these would be cut in any case.
    text = tagged(tag, dict(islice(texts.items(), limits.PART_CHARS // 20)))
    if len(text) > limits.PART_CHARS:
        text = f'{text[: limits.PART_CHARS]}\n(Cut short: lookup(name="{topic}") has it all.)'
    return section(f"Your {topic}", text)
