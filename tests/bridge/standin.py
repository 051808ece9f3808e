"""The engine as the mod, behaving as badly as the real one can."""

import random
import threading
import time
from collections import Counter
from contextlib import contextmanager

from msgspec.structs import replace

from spire_mcp.bridge import wire
from spire_mcp.bridge.commands import Choose, Proceed, Start
from spire_mcp.bridge.live.timeouts import Timeouts
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.adapter.transports import FilePair

HAZARDS = (
    "erased",  # read, and never run
    "doubled",  # the file is not emptied, so the next poll runs it again
    "late_truncate",  # the reply comes before the file is emptied
    "buried",  # a state follows the reply at once, even an error
    "unasked",  # the old state comes again just before the command is run
    "early",  # a ready state that lacks the new hand or card, which comes unannounced
    "busy",  # not ready for a while, as in the enemy's turn
    "unanswered",  # accepted and ignored, which leaves the mod not ready until `wait`
    "unreported",  # run, but the reply cannot be moved into place
)
# Waits that only lead to a question are short. Those that lead to a failure never run out.
QUICK = Timeouts(overdue=0.03, pickup=60, hang=120, settle=60, linger=0.01, grace=600)
REAL_POLL = 0.1


class StandIn(FilePair):
    def __init__(self, folder, mod=None, *, poll=0.002, rate=0.0, seed=0, second_run=60):
        (folder / "saves").mkdir(parents=True, exist_ok=True)
        super().__init__(mod or Mod(saves=folder / "saves"), folder)
        self.poll, self.rate, self.second_run = poll, rate, second_run
        self.planned = []  # hazards for the next acting commands, before any random ones
        self.read_lines = []  # each acting command that was written to the file
        self.outcomes = []  # what each run of an acting command answered
        self.injected = Counter()
        self.last_hazard = None
        self.lock = threading.RLock()
        self.started, self.stopped = threading.Event(), threading.Event()
        self._random = random.Random(seed)
        self._shown = None  # reported in place of the true state, for `looks_left` more looks
        self.looks_left = 0

    def serve(self):
        self.publish(b"READY")
        self.run("state")
        self.started.set()
        while not self.stopped.wait(self.poll):
            with self.lock:
                if line := self.read():
                    self.handle(line)

    def handle(self, line):
        if line.startswith(("state", "sync", "wait")):
            self.truncate()
            self._answer_question(line)
            return
        self.read_lines.append(line)
        hazard = self.last_hazard = self._draw_hazard()
        self.injected[hazard] += 1
        before = self.mod.state
        if hazard in ("doubled", "late_truncate"):
            self._send(self.act(line))
            self.await_reader()
            if hazard == "late_truncate" or not self.read():
                self.truncate()
                return
        if hazard == "unasked":
            self._send(before)
        self.truncate()
        if hazard == "unanswered" and before.in_game:
            self._show(replace(before, ready_for_command=False), looks=10**9)
        elif hazard not in ("erased", "unanswered"):
            self._reply(hazard, before, self.act(line))

    def act(self, line):
        self.outcomes.append(self.mod.answer(line))
        return self.outcomes[-1]

    def person_plays(self, line):
        with self.lock:
            self.run(line)

    def _reply(self, hazard, before, reply):
        is_state = isinstance(reply, wire.State)
        if hazard == "busy" and is_state:
            self._show(replace(reply, ready_for_command=False), looks=1)
        elif hazard == "early" and is_state and (early := too_early(before, reply)):
            self._show(early, looks=2)
            self._send(early)
        elif hazard != "unreported":
            self._send(reply)
            if hazard == "buried":
                self._send(self.mod.state)

    def _answer_question(self, line):
        if line.startswith("wait"):
            self.looks_left = 0
        if line == "state" and self.looks_left:
            self.looks_left -= 1
            self._send(self._shown)
        else:
            self.run(line)

    def _show(self, state, looks):
        self._shown, self.looks_left = state, looks

    def _send(self, message):
        self.publish(wire.encode(message))

    def await_reader(self):
        """The pause until the next poll, cut short once the client has looked."""
        until = time.monotonic() + self.second_run
        while self.output.exists() and time.monotonic() < until:
            time.sleep(0.001)

    def _draw_hazard(self):
        if self.planned:
            return self.planned.pop(0)
        return self._random.choice(HAZARDS) if self._random.random() < self.rate else None


class AdaptiveTimeouts:
    """`QUICK`, except for waits that are meant to run out. Functions give those at each use."""

    def __init__(self, **waits):
        self._waits = waits

    def __getattr__(self, name):
        return self._waits[name]() if name in self._waits else getattr(QUICK, name)


def too_early(before, after):
    """What the mod can report before an opening hand, a purchase or a transform has settled."""
    old, new = before.game_state, after.game_state
    if not (old and new):
        return None
    if new.combat_state and not old.combat_state and not new.is_screen_up:
        fight = new.combat_state
        hand = fight.hand
        fight = replace(fight, hand=hand[:2], draw_pile=[*fight.draw_pile, *hand[2:]])
        return replace(after, game_state=replace(new, combat_state=fight))
    gained = old.screen_type in ("SHOP_SCREEN", "CARD_REWARD") and len(new.deck) > len(old.deck)
    transformed = old.screen_state.for_transform and new.screen_type != "GRID"
    if gained or (transformed and len(new.deck) == len(old.deck)):
        deck = old.deck if gained else new.deck[:-1]
        return replace(after, game_state=replace(new, deck=deck))
    return None


def at_the_map(folder, **options):
    standin = StandIn(folder, **options)
    mod = standin.mod
    mod.send(Start("ironclad", 0, 1))
    while mod.state.game_state.screen_type != "MAP":
        mod.send(Choose(0) if "choose" in mod.state.available_commands else Proceed())
    return standin


def in_a_fight(folder, **options):
    standin = at_the_map(folder, **options)
    standin.mod.send(Choose(0))
    return standin


@contextmanager
def running(standin):
    thread = threading.Thread(target=standin.serve)
    thread.start()
    try:
        assert standin.started.wait(60)
        yield standin
    finally:
        standin.stopped.set()
        thread.join()
