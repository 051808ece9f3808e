"""A recorded run of the real game, which takes only the action that was recorded next."""

import json
import lzma
from dataclasses import dataclass
from itertools import pairwise

from scaffolding.spire2.screens import Refused


@dataclass
class Step:
    action: dict | None  # The first step has none.
    states: list  # What was read after the action, in order. All but the last were unsettled.
    refusal: str | None = None  # The game refused the action once, though it looked ready.


def read_lines(path):
    with lzma.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def read_trace(path):
    """The steps of a trace, without its recorder's faults: acting before the game had settled, and
    repeating one action until it gave up. States read meanwhile go to the step before."""
    _, first, *lines = read_lines(path)
    steps, refusal = [Step(None, [first["raw_state"]])], None
    for line, following in pairwise([*lines, {"action": None}]):
        last, action, state = steps[-1], line["action"], line["raw_state"]
        error = action and line["post_result"].get("error")
        travelling = last.states[-1]["state_type"] == "map" and _is(last.action, "choose_map_node")
        turn_is_ending = _is(last.action, "end_turn") and last.states[-1] == steps[-2].states[-1]
        if error and not travelling and following["action"] == action:
            refusal = error
        elif not action or error or travelling or turn_is_ending:
            last.states.append(state)
        elif action == last.action and state == last.states[-1]:
            break
        else:
            steps.append(Step(action, [state], refusal))
            refusal = None
    return steps


def _is(action, name):
    return bool(action) and action["action"] == name


def meaning(action, state):
    """The action without what makes no difference: which of two equal cards it plays, and which of
    an enemy's two ids it uses."""
    if not _is(action, "play_card") or "battle" not in state:
        return action
    card = next((c for c in state["player"]["hand"] if c["index"] == action["card_index"]), {})
    ids = {str(enemy["combat_id"]): enemy["entity_id"] for enemy in state["battle"]["enemies"]}
    target = action.get("target")
    return card | {"index": None}, ids.get(target, target)


class Replay:
    """A game for `StandIn`. Any action but the recorded one is a mistake."""

    def __init__(self, steps):
        self.steps = steps
        self.done = 0  # How many of the actions have been sent.
        self.mistakes = []
        self._states, self._refused = list(steps[0].states), False

    @property
    def state(self):
        """The state in which the last action settles."""
        return self.steps[self.done].states[-1]

    @property
    def next(self):
        return self.steps[self.done + 1] if self.done + 1 < len(self.steps) else None

    def read(self):
        return self._states.pop(0) if len(self._states) > 1 else self._states[0]

    def act(self, body):
        step = self.next
        if not step:
            raise Refused("The recording ends here.")
        if len(self._states) > 1 or meaning(body, self.state) != meaning(step.action, self.state):
            self.mistakes.append(f"action {self.done + 1} was {body}, and not {step.action}")
            raise Refused("The recording has another action here.")
        self._refused = bool(step.refusal) and not self._refused
        if self._refused:
            raise Refused(step.refusal)
        self.done += 1
        self._states = list(step.states)

    def pages(self):
        return {}
