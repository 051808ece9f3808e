"""The commands that the harness may send. `str(command)` is the line that the mod reads.

The mod has cheat commands that are always on, so a channel takes these types and never text.
Every index here is 0-based.
"""

from typing import Literal

import msgspec

from spire_mcp.bridge.seeds import seed_text

Character = Literal["ironclad", "silent", "defect", "watcher"]
CLASS_NAMES: dict[Character, str] = {
    "ironclad": "IRONCLAD",
    "silent": "THE_SILENT",
    "defect": "DEFECT",
    "watcher": "WATCHER",
}


class Start(msgspec.Struct, frozen=True, tag="start"):
    character: Character
    ascension: int
    seed: int

    def __str__(self) -> str:
        return f"start {self.character} {self.ascension:d} {seed_text(self.seed)}"


class Continue(msgspec.Struct, frozen=True, tag="continue"):
    character: Character

    def __str__(self) -> str:
        return f"continue {self.character}"


class Play(msgspec.Struct, frozen=True, tag="play"):
    card: int
    target: int | None = None

    def __str__(self) -> str:
        return f"play {self.card + 1:d}{_aimed(self.target)}"


class UsePotion(msgspec.Struct, frozen=True, tag="use_potion"):
    slot: int
    target: int | None = None

    def __str__(self) -> str:
        return f"potion use {self.slot:d}{_aimed(self.target)}"


class DiscardPotion(msgspec.Struct, frozen=True, tag="discard_potion"):
    slot: int

    def __str__(self) -> str:
        return f"potion discard {self.slot:d}"


class Choose(msgspec.Struct, frozen=True, tag="choose"):
    index: int

    def __str__(self) -> str:
        return f"choose {self.index:d}"


class Wait(msgspec.Struct, frozen=True, tag="wait"):
    frames: int

    def __str__(self) -> str:
        return f"wait {self.frames:d}"


class End(msgspec.Struct, frozen=True, tag="end"):
    def __str__(self) -> str:
        return "end"


class Proceed(msgspec.Struct, frozen=True, tag="proceed"):
    """The right-hand button, which the mod lists as `proceed` or `confirm`."""

    def __str__(self) -> str:
        return "proceed"


class Cancel(msgspec.Struct, frozen=True, tag="cancel"):
    """The left-hand button, which the mod lists as `skip`, `cancel`, `return` or `leave`."""

    def __str__(self) -> str:
        return "cancel"


class Look(msgspec.Struct, frozen=True, tag="state"):
    """Ask for the current state. It changes nothing."""

    def __str__(self) -> str:
        return "state"


Action = Play | End | UsePotion | DiscardPotion | Choose | Proceed | Cancel
Command = Action | Start | Continue | Wait | Look


def _aimed(target: int | None) -> str:
    return "" if target is None else f" {target:d}"
