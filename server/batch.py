"""A batch: the calls of one model response, and the reasons to drop the rest of them."""

import re
from dataclasses import dataclass, field

from spire_mcp.compendium.cards import cards
from spire_mcp.compendium.markup import MARK, referent
from spire_mcp.compendium.potions import potions
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.records.effects import (
    CardsMoved,
    Chose,
    Effect,
    FightEnded,
    FloorEntered,
    IntentChanged,
    Played,
    PotionUsed,
    RandomHit,
    RunEnded,
    TurnEnded,
)
from spire_mcp.records.entries import Halt, Status, Step
from spire_mcp.records.observation import Observation
from spire_mcp.server.prompts import prompt
from spire_mcp.server.request import Request
from spire_mcp.server.tools.tool import Tool

_UNPLANNABLE = re.compile(r"\b(random|choose)", re.IGNORECASE)


@dataclass
class Batch:
    id: str = ""
    # Fixed for the whole batch where its start is known. Otherwise the last screen shown counts.
    numbering: Numbering | None = None
    hosted: bool = False  # it runs on until the host's signal, or the model's `ack`
    halt: Halt | None = None
    ack: str = ""  # what a host's model echoes to show that it has read the halt
    sent: int = 0  # game actions, the dropped ones included
    acted: bool = False
    played: list[str] = field(default_factory=list)
    unasked_end: int | None = None  # the turn that the harness has just ended by itself
    began_conversation: bool = False
    ends_here: bool = False  # a `play_turn` has just run to its end
    reminded: bool = False
    reminder_is_due: bool = False  # for the batch before, whose end was not known in time

    def note(self, is_action: bool, status: Status, halt: Halt | None, steps: list[Step]) -> None:
        if halt:
            self.halt, self.ack = halt, ""  # An earlier code does not show that this was read.
        self.sent += is_action
        self.acted |= is_action and status == "ok"
        if is_action:
            self.unasked_end = None
        for step in steps:
            match step.effects[:1]:
                case [Played(card=card)]:
                    self.played.append(card.id)
                case [TurnEnded(turn=turn)] if step.automatic and self.unasked_end is None:
                    self.unasked_end = turn

    def drops(self, tool: Tool | None) -> bool:
        # A host's model that reflects, or starts anew, has read of the end, with `ack` or without.
        if tool and tool.role == "close" and self.hosted and self.halt == "ended":
            return False
        return self.halt is not None and (tool is None or tool.can_be_dropped)

    def ask_for_ack(self, request: Request, position: int) -> str:
        """The line with the code that lifts a halt. It differs with the `position` in the log."""
        if not (self.halt and request.needs_ack):
            return ""
        self.ack = self.ack or f"{'kmprtvwxz'[position * 7 % 9]}{position * 7919 % 900 + 100}"
        return prompt("ack").format(code=self.ack)

    @property
    def is_lone_play(self) -> bool:
        """One card was sent where the whole turn could have been planned."""
        if self.sent != 1 or len(self.played) != 1 or self.halt not in (None, "selection"):
            return False
        facts = cards().get(self.played[0])
        return facts is not None and not (
            {"draws", "random"} & set(facts.tags) or _UNPLANNABLE.search(facts.text)
        )


def interruption(effects: list[Effect], before: Observation, now: Observation) -> Halt | None:
    """Why a plan made before these effects no longer holds, if it does not."""
    kinds = {type(effect) for effect in effects}
    floor_ends = now.screen.kind == "map" and before.screen.kind != "map"
    if floor_ends or kinds & {FightEnded, FloorEntered, RunEnded}:
        return "ended"
    if TurnEnded in kinds:
        return "turn"
    if is_selection(now) and not _same_selection(before, now):
        return "selection"
    if CardsMoved in kinds and _brings_unforeseen_cards(effects):
        return "cards"
    if any(isinstance(effect, IntentChanged) and effect.new_move for effect in effects):
        return "intent"
    return "random" if RandomHit in kinds else None


def is_selection(seen: Observation) -> bool:
    return seen.screen.kind in ("grid", "hand_select", "card_reward")


def _same_selection(before: Observation, now: Observation) -> bool:
    """One more card was picked or put back, in a selection that the player had seen."""
    was, screen = before.screen, now.screen
    if (was.kind, was.purpose, was.source) != (screen.kind, screen.purpose, screen.source):
        return False
    return abs(len(screen.selected) - len(was.selected)) == 1 and (
        bool(screen.selected) or screen.kind == "grid"
    )


def _brings_unforeseen_cards(effects: list[Effect]) -> bool:
    for effect in effects:
        if isinstance(effect, CardsMoved) and effect.to == "hand" and not effect.expected:
            if effect.source == "draw":
                return True
            if effect.source == "none" and not {c.id for c in effect.cards} <= _announced(effects):
                return True
    return False


def _announced(effects: list[Effect]) -> set[str]:
    """The cards that the player named, and those that their texts name."""
    ids = set()
    for effect in effects:
        text = ""
        if isinstance(effect, Chose):
            ids.add(effect.id)
        elif isinstance(effect, Played) and (card := cards().get(effect.card.id)):
            text = card.text
        elif isinstance(effect, PotionUsed) and (potion := potions().get(effect.id)):
            text = potion.text
        ids.update(id for kind, id in map(referent, MARK.finditer(text)) if kind == "card")
    return ids
