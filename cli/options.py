"""The options that `serve`, `bench`, `play` and `install` share, declared once."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from spire_mcp.runner.games import CHECKOUT_GAMES, GAME_CHOICES

# Each name's placeholder (None for a switch) and help.
_OPTIONS: dict[str, tuple[str | None, str]] = {
    "character": ("NAME", "ironclad, silent, defect or watcher; or another game's."),
    "ascension": ("N", "Difficulty, 0 to 20."),
    "ladder": (None, "Start at Ascension 0, and go up one after each win."),
    "seed": ("S", "One seed, as the game shows it."),
    "seeds": ("N|A,B,C|FILE|fresh", "The first N standard seeds, a list, or ten new ones."),
    "start": ("LOG:FLOOR", "Begin where a logged run stood as it entered that floor."),
    "suite": ("fights|FILE", "Play a suite of single fights, in place of whole runs."),
    "remix": ("SEED", "Play changed rules, which follow from any text."),
    "reskin": ("NAME|FILE", "none, themed, random, permuted, permuted-themed, or a mapping."),
    "rng": ("NAME", "The game's random streams: vanilla or rngfix."),
    "game": ("GAME", f"{GAME_CHOICES}."),
    "checkout": ("DIR", f"Your own copy of the game, for --game {CHECKOUT_GAMES}."),
    "config": ("FILE", "A YAML file of settings. Options given here win over it."),
    "out": ("DIR", "Where logs and banks go, in place of your data folder."),
    "name": ("NAME", "The player's name in logs and scores."),
    "protocol": (None, "Require route plans, reflection, forecasts and consolidation."),
    "notes": ("KIND", "keyed notes, or one compact summary."),
    "memory": ("METHOD", "What a run hands on: consolidate, keep-notes, none, or a method."),
    "bank": ("PATH", "A cohort's bank, or a file of `key: text` lines, that runs only read."),
    "actions": ("KIND", "batch, or a single action per response."),
    "choices": ("KIND", "Options are chosen by name, or by index only."),
    "bestiary": (None, "Add the enemies to the compendium."),
    "guide": ("FILE", "A text to add to the system prompt."),
    "episodes": ("N", "Runs per trial: on one seed repeated, or on a seed each."),
    "trials": ("N", "Times to play the episodes, each time from an empty bank."),
    "same_instance": (None, "In a game that reshuffles, repeat the first episode's layout."),
    "headless": (None, "Launch the real game without a window, under Xvfb."),
    "record": ("DIR", "Save the real game's traffic there, for verify."),
}


def shared_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the shared options to a command. Its parameter `options` gets those that were given."""

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> Any:
        given = {name: value for name in _OPTIONS if (value := arguments.pop(name)) is not None}
        return command(options=given, **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    parameters = [*own, *map(_parameter, _OPTIONS)]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {p.name: p.annotation for p in parameters}
    return wrapper


def _parameter(name: str) -> inspect.Parameter:
    placeholder, text = _OPTIONS[name]
    word = name.replace("_", "-")
    flag = f"--{word}" if placeholder else f"--{word}/--no-{word}"
    option = typer.Option(flag, metavar=placeholder, help=text, rich_help_panel="Game")
    kind = Annotated[str | None, option] if placeholder else Annotated[bool | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
