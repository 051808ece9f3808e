"""What the page is sent of a run.

Our own lines name things by id in the compendium's markup, as in `[card:Bash]+`. The page puts in
the real or the shown name, with the thing's text.
"""

from typing import Any, Literal

from msgspec import Struct

from spire_mcp.records.entries import Edits, Forecast, Thing

# `saw` is the harness's text. `recalled` is what a memory method put before the model.
Words = tuple[Literal["saw", "recalled", "thought", "said", "trouble"], str]
Pick = tuple[str, str, int]  # a choice's kind, id and upgrades


class Flag(Struct):
    """A step worth finding. It is marked on the timeline, and shown beside the model's thought."""

    title: str
    lines: list[str] = []


class Action(Struct, omit_defaults=True):
    """What a step did to the board that it was decided on. Enemies are given by uid."""

    played: list[int] = []  # positions in the hand, in the order of play
    potions: list[str] = []
    targets: list[int] = []
    picked: list[Pick] = []
    hp: dict[int, int] = {}  # of each enemy whose HP changed, afterwards
    killer: int | None = None


class Step(Struct, omit_defaults=True):
    changed: dict[str, Any]  # the fields of `Frame` that are different afterwards
    text: str = ""  # the reply, as the player saw it
    lines: list[str] = []  # what happened, where the player was not told
    action: Action | None = None  # None if the game did not move
    flags: list[Flag] = []
    words: list[Words] = []  # between model and client, since the batch before
    tool: str = ""
    arguments: dict[str, Any] = {}
    status: str = "ok"
    batch: str = ""
    notes: Edits = {}
    memory: Edits = {}
    forecasts: list[Forecast] = []
    things: list[Thing] = []  # the names and texts that no glossary has


class Replay(Struct):
    cohort: str
    seed: str
    outcome: str
    floor: int
    steps: list[Step]
    last_words: list[Words] = []  # after the last call
    bank: dict[str, str] = {}
    stopped: str = ""  # why, if it is unfinished and nobody is playing it


def card_mark(id: str, upgrades: int = 0) -> str:
    return f"[card:{id}]" + ("" if not upgrades else "+" if upgrades == 1 else f"+{upgrades}")
