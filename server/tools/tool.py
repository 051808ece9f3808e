"""The tools, declared once. The MCP schemas, argument checks and docs/tools.md all derive from it.

No text here holds a name from the game, so the list is the same under every reskin.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from spire_mcp.records.settings import Settings
from spire_mcp.server.tools.refusal import Example

Kind = Literal["name", "text", "integer", "probability", "names", "actions"]
Role = Literal[
    "action",  # Acts in the game.
    "close",  # Ends a step of the protocol, or starts a run.
    "write",  # Writes something down. It runs even in a batch that has been stopped.
    "read",  # Changes nothing.
]

_SCHEMAS: dict[Kind, dict[str, Any]] = {
    "name": {"type": "string"},
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "probability": {"type": "number", "minimum": 0, "maximum": 1},
    "names": {"type": "array", "items": {"type": "string"}},
    "actions": {
        "type": "array",
        "items": {
            "type": "object",
            "properties": {"tool": {"type": "string"}, "arguments": {"type": "object"}},
            "required": ["tool"],
        },
    },
}


@dataclass(frozen=True)
class Param:
    name: str
    kind: Kind
    about: str = ""
    sample: Any = None  # A required argument has one, for examples.

    @property
    def required(self) -> bool:
        return self.sample is not None


@dataclass(frozen=True)
class Tool:
    name: str
    role: Role
    about: str
    params: tuple[Param, ...] = ()
    extra: bool = False  # Not one of the paper's.

    @cached_property
    def by_name(self) -> dict[str, Param]:
        return {param.name: param for param in self.params}

    @property
    def example(self) -> Example:
        return Example(self.name, {p.name: p.sample for p in self.params if p.required})

    @property
    def can_be_dropped(self) -> bool:
        return self.role in ("action", "close")

    def schema(self, with_ack: bool = False) -> dict[str, Any]:
        params = (*self.params, ACK) if with_ack and self.can_be_dropped else self.params
        properties = {
            p.name: _SCHEMAS[p.kind] | ({"description": p.about} if p.about else {}) for p in params
        }
        required = [p.name for p in params if p.required]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )


ACK = Param("ack", "name", "The code from the result that stopped your last calls, if any.")
_ENEMY = Param("enemy_index", "integer", "The target's number. Optional with one enemy.")
_POTION = Param("potion_name", "name", sample="its name")
_INDEX = Param("choice_index", "integer", "The number shown.", 0)
_KEY = Param("key", "name", "A short title.", "a title")

_DECLARED = (
    Tool(
        "play_card",
        "action",
        "Play a card from your hand. Send all of a turn's plays and end_turn in one response.",
        (
            Param("card_name", "name", "As shown, with any qualifier.", "its name"),
            _ENEMY,
            Param("target_card_names", "names", "Your picks, if the card makes you pick cards."),
        ),
    ),
    Tool(
        "play_combo",
        "action",
        "Play these cards in order again and again, until one cannot be played, the fight ends "
        "or a pass changes nothing.",
        (Param("card_names", "names", sample=["one card", "another"]), _ENEMY),
    ),
    Tool(
        "end_turn",
        "action",
        "End your turn. Refused if you have more energy than you expect and can still play a card.",
        (
            Param("expected_energy_remaining", "integer", "Energy left after your plays.", 0),
            Param("predicted_hp_after_turn", "integer", "Your HP when your next turn starts."),
            Param("predicted_hp_after_fight", "integer", "Your HP when this fight ends."),
        ),
    ),
    Tool("use_potion", "action", "Use a potion.", (_POTION, _ENEMY)),
    Tool("discard_potion", "action", "Throw a potion away to free its slot.", (_POTION,)),
    Tool("choose_by_index", "action", "Choose an entry of the screen by its number.", (_INDEX,)),
    Tool(
        "choose_by_name",
        "action",
        "Choose an entry of the screen by its name: an option, a shop item or a card.",
        (
            Param("name", "name", sample="its name"),
            Param("target_name", "name", "The card to upgrade or remove, if the choice asks."),
        ),
    ),
    Tool("choose_path", "action", "Move to one of the next map nodes.", (_INDEX,)),
    Tool(
        "skip",
        "action",
        "Leave this screen without taking more, or finish or cancel a selection of cards.",
    ),
    Tool(
        "plan_route",
        "write",
        "Write or revise your route for this act. It is kept with your notes and binds nothing.",
        (
            Param("route", "text", "The nodes in order.", "the nodes in order"),
            Param("notes", "text", "Your reasons.", "your reasons"),
        ),
    ),
    Tool(
        "predict",
        "write",
        "Forecast your chances at the end of a floor.",
        (
            Param("act_win_probability", "probability", "That you survive this act.", 0.5),
            Param("run_win_probability", "probability", "That you win the run.", 0.1),
        ),
    ),
    Tool(
        "save_note",
        "write",
        "Keep a note for the rest of this run. It replaces any note with the same key.",
        (_KEY, Param("note", "text", sample="what you learned")),
    ),
    Tool("delete_note", "write", "Delete a note.", (_KEY,)),
    Tool("finish_reflection", "close", "End the reflection on a floor, after predict."),
    Tool(
        "save_memory",
        "write",
        "When a run has ended, keep a lesson for later runs. It replaces any with the same key.",
        (_KEY, Param("memory", "text", sample="what you learned")),
    ),
    Tool("delete_memory", "write", "When a run has ended, delete a memory.", (_KEY,)),
    Tool("finish_consolidation", "close", "Finish updating your memory after a run."),
    Tool(
        "compact",
        "write",
        "Replace your one summary: of this run while it lasts, of all runs once it has ended.",
        (Param("summary", "text", sample="all that you want to remember"),),
    ),
    Tool(
        "get_state",
        "read",
        "Show the game as it stands, with your notes and what to do next. Call this first.",
        extra=True,
    ),
    Tool(
        "lookup",
        "read",
        "Look up anything by its name, or: rules, deck, map, history, notes, memory, or a pile.",
        (Param("name", "name", sample="rules"),),
        extra=True,
    ),
    Tool(
        "play_turn",
        "action",
        "Make several calls in one. They run in order, and stop when something unforeseen happens.",
        (Param("actions", "actions", "Each names a tool and its arguments.", [{"tool": "skip"}]),),
        extra=True,
    ),
    Tool("new_run", "close", "Start another game once this one has ended.", extra=True),
    Tool("end_batch", "read", "For the host's hook only. Do not call it.", extra=True),
)
TOOLS = {tool.name: tool for tool in _DECLARED}


def offered(settings: Settings) -> dict[str, Tool]:
    """The tools of this arm. `end_batch` is apart: it depends on the client."""
    withdrawn = {"end_batch"}
    if settings.notes == "compact":
        withdrawn |= {"save_note", "delete_note", "save_memory", "delete_memory"}
    else:
        withdrawn.add("compact")
    if settings.choices == "index":
        withdrawn.add("choose_by_name")
    if settings.actions == "single":
        withdrawn.add("play_turn")
    if settings.protocol:
        withdrawn.add("new_run")
    return {name: tool for name, tool in TOOLS.items() if name not in withdrawn}
