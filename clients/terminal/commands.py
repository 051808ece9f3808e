"""What a person types, as tool calls, and what they could type next."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from spire_mcp.records.payloads import (
    Action,
    Buff,
    Card,
    Combat,
    Item,
    Option,
    Potion,
    SpireObservation,
)

HELP = {
    "bash 1": "Play a card, at enemy 1. The start of a name will do. One enemy needs no number.",
    "end": "End your turn.",
    "str, def, end": "Several moves at once. They stop when something unforeseen happens.",
    "2, or a name": "Choose an option, a reward, a card or the next room.",
    "skip": "Leave this screen, or finish picking cards.",
    "use fire 0": "Use a potion. drop throws one away.",
    "look NAME": "Explain anything that you see. ?NAME is short for it.",
    "status": "Your deck, items and potions, and this screen again.",
    "map": "The whole act. Also: deck, draw, discard, history, notes, rules.",
    "note KEY: TEXT": "Keep a note for this run. memory KEY: TEXT keeps one for later runs.",
    "quit": "Leave. Every move is saved, and the same command goes on.",
}
PAGES = ("deck", "draw", "discard", "history", "notes", "rules")
LOCAL = ("help", "map", "status", "quit")  # The terminal answers these itself.
_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "end turn": "end", "leave": "skip"}
_WRITING = ("note", "memory", "route", "predict", "summary", "look")

Named = Buff | Card | Item | Option | Potion
N = TypeVar("N", bound=Named)


class BadCommand(Exception):
    """Nothing was sent to the game. The message says what to type."""


def moves_in(line: str, seen: SpireObservation) -> list[str]:
    line = " ".join(line.split())
    is_prose = line.partition(" ")[0].lower() in _WRITING or line.startswith("?")
    if is_prose or _is_shown(line, seen):
        return [line]
    return [move.strip() for move in re.split("[,;]", line) if move.strip()]


def action_for(move: str, seen: SpireObservation) -> Action:
    """The call that a move stands for. A `LOCAL` command is returned as a tool of that name."""
    if not _is_shown(move, seen) and (action := _command(move, seen)):
        return action
    if seen.phase != "play":
        raise BadCommand(hint(seen))
    if fight := _fight(seen):
        card, target = _aimed(move, fight.hand, "card in your hand", seen)
        return Action("play_card", {"card_name": card} | target)
    if move.isdecimal() and len(move) < 5:
        tool = "choose_path" if seen.screen == "map" else "choose_by_index"
        return Action(tool, {"choice_index": int(move)})
    if seen.screen == "map":
        raise BadCommand(hint(seen))
    return Action("choose_by_name", {"name": _meant(move, seen.choices, "option").name})


def hint(seen: SpireObservation) -> str:
    """What to type here."""
    if seen.phase != "play":
        return {
            "route": "Plan this act with: route YOUR PLAN",
            "reflect": "Give your chances for the act and the run: predict 0.6 0.1. Then: done",
            "consolidate": "Keep lessons with: memory KEY: TEXT. Then: done",
        }.get(seen.phase, "Type new for another run, or quit.")
    if _fight(seen):
        target = " and an enemy's number" * (len(_targets(seen)) > 1)
        return f"Type a card's name{target}, or end."
    if seen.screen == "map":
        return "Type the number of the next room."
    return "Type a number or a name." if seen.choices else "Type skip."


def completions(seen: SpireObservation, legal: Sequence[Action]) -> Iterator[str]:
    for action in legal:
        match action.tool, action.arguments:
            case "play_card" | "use_potion", {"enemy_index": number} if len(_targets(seen)) > 1:
                target = f" {number}"
            case _:
                target = ""
        match action.tool, action.arguments:
            case _, {"card_name": name} | {"name": name}:
                yield name + target
            case "choose_by_index", {"choice_index": number}:
                yield seen.choices[number].name
            case tool, {"potion_name": name}:
                yield f"{'use' if tool == 'use_potion' else 'drop'} {name}{target}"
            case "end_turn" | "skip", _:
                yield action.tool.removesuffix("_turn")
    yield from {"route": ["route"], "done": ["new"], "play": []}.get(seen.phase, ["done"])
    yield from (*LOCAL, *PAGES, "look", "note")


def names_in(seen: SpireObservation) -> list[str]:
    things: list[Named] = [*seen.choices, *seen.deck, *seen.items, *seen.potions]
    if fight := seen.combat:
        things += [*fight.hand, *fight.buffs, *(b for enemy in fight.enemies for b in enemy.buffs)]
    return sorted({thing.name for thing in things})


def _fight(seen: SpireObservation) -> Combat | None:
    """The fight, unless a selection of cards covers it."""
    return seen.combat if seen.screen == "combat" else None


def _targets(seen: SpireObservation) -> list[int]:
    enemies = seen.combat.enemies if seen.combat else []
    return [number for number, enemy in enumerate(enemies) if enemy.targetable]


def _command(move: str, seen: SpireObservation) -> Action | None:
    move = _ALIASES.get(move.lower(), move)
    word, _, rest = re.sub(r"^\? ?", "look ", move).partition(" ")
    match word.lower(), rest:
        case name, "" if name in LOCAL:
            return Action(name, {})
        case name, "" if name in PAGES:
            return Action("lookup", {"name": name})
        case "look", "":
            raise BadCommand("Say what to look at, as in look rules.")
        case "look", _:
            return Action("lookup", {"name": rest})
        case "end", "":
            if not (fight := _fight(seen)):
                raise BadCommand(f"There is no turn to end. {hint(seen)}")
            return Action("end_turn", {"expected_energy_remaining": fight.energy})
        case "skip", "":
            return Action("skip", {})
        case "use", _:
            potion, target = _aimed(rest, seen.potions, "potion", seen)
            return Action("use_potion", {"potion_name": potion} | target)
        case "drop", _ if rest and not rest.isdecimal():
            potion = _meant(rest, seen.potions, "potion").name
            return Action("discard_potion", {"potion_name": potion})
        case "new", "":
            return Action("new_run", {})
        case "done", "":
            closing = {"reflect": "finish_reflection", "consolidate": "finish_consolidation"}
            return Action(closing.get(seen.phase, "skip"), {})
        case kind, _ if kind in _WRITING:
            return _written(kind, rest)
    return None


def _written(kind: str, text: str) -> Action:
    if kind == "route":
        return Action("plan_route", {"route": text or "no fixed route", "notes": "none"})
    if kind == "summary":
        return Action("compact", {"summary": text})
    if kind == "predict":
        try:
            act, run = map(float, text.replace(", ", " ").split())
        except ValueError:
            raise BadCommand("Give two chances from 0 to 1, as in predict 0.6 0.1.") from None
        return Action("predict", {"act_win_probability": act, "run_win_probability": run})
    key, _, content = text.partition(":")
    if not (key.strip() and content.strip()):
        raise BadCommand(f"Write {kind} KEY: TEXT.")
    return Action(f"save_{kind}", {"key": key.strip(), kind: content.strip()})


def _aimed(
    text: str, things: Sequence[Card | Potion], what: str, seen: SpireObservation
) -> tuple[str, dict[str, int]]:
    """A name, and the enemy that it is aimed at."""
    name, _, number = text.rpartition(" ")
    if not (name and number.isdecimal() and len(number) < 5):
        name, number = text, ""
    thing, targets = _meant(name, things, what), _targets(seen)
    if not (thing.targets and targets):
        return thing.name, {}
    if not number and len(targets) == 1:
        number = str(targets[0])
    if not number or int(number) not in targets:
        numbers = " or ".join(map(str, targets))
        raise BadCommand(f"{thing.name} needs an enemy's number after it: {numbers}.")
    return thing.name, {"enemy_index": int(number)}


def _meant(typed: str, things: Sequence[N], what: str) -> N:
    fitting = _fitting(typed, things)
    # A plain card goes before its upgrade, whose name only adds to it.
    if fitting and all(other.name.startswith(fitting[0].name + "+") for other in fitting[1:]):
        return fitting[0]
    if fitting:
        raise BadCommand(f"Which {what}: {' or '.join(thing.name for thing in fitting)}?")
    raise BadCommand(f'No {what} is called "{typed:.40}". Try Tab, or help.')


def _fitting(typed: str, things: Sequence[N]) -> list[N]:
    """By the whole name, else by the start of its first words, else by the start of later ones."""
    distinct = sorted({thing.name: thing for thing in things}.values(), key=lambda it: it.name)
    if not (words := _words(typed)):
        return []
    starts = r"\S* ".join(map(re.escape, words)).replace(r"\S* \+", r".* \+")
    for pattern in (re.escape(" ".join(words)) + "$", starts, f".* {starts}"):
        if found := [it for it in distinct if re.match(pattern, " ".join(_words(it.name)))]:
            return found
    return []


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+|\+", re.sub("['’]", "", name.casefold()))


def _is_shown(text: str, seen: SpireObservation) -> bool:
    """A whole name on the screen wins over a command, and may hold a comma."""
    fight = _fight(seen)
    shown: Sequence[Named] = fight.hand if fight else seen.choices
    return any(thing.name.casefold() == text.casefold() for thing in shown)
