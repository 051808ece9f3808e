"""States to view: staged fights and random runs on the engine."""

import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from spire_mcp.bridge import commands, wire
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.run import fights
from spire_mcp.games.spire.view import Observer, View, changes
from spire_mcp.records.observation import Observation
from spire_mcp.reskins.load import load_reskin

CHARACTERS = ("ironclad", "silent", "defect", "watcher")

reskin = cache(load_reskin)


def start_fight(game, encounter="Jaw Worm", hand=None, draw=(), discard=(), energy=9):
    """Cards go by id, with `+` for an upgrade. With no `hand`, the deck is dealt as usual."""
    game.run.floor, game.run.room = 1, "MonsterRoom"
    fights.start(game, encounter, "normal", lambda: fights.show_spoils(game, [], 1))
    game.settle()
    if hand is not None:
        piles = game.combat.piles
        for pile, ids in (
            (piles.hand, hand),
            (piles.draw_pile, draw),
            (piles.discard_pile, discard),
        ):
            pile[:] = [game.new_card(id.rstrip("+"), id.count("+")) for id in ids]
        game.player.energy = energy


class Step(NamedTuple):
    before: Observation
    action: commands.Action | None
    after: Observation
    effects: list


class Table:
    """An engine run, observed."""

    def __init__(
        self,
        character="ironclad",
        seed=1,
        dialect="plus",
        skin="none",
        ascension=0,
        ruleset=STANDARD,
        traced=True,
    ):
        self.mod = Mod(dialect, traced=traced, ruleset=ruleset)
        self.observer = Observer(ruleset)
        self.view = View(reskin(skin), self.observer.modded, ruleset=ruleset)
        self.seen = self.observer.observe(self.mod.send(commands.Start(character, ascension, seed)))

    @property
    def game(self):
        return self.mod.session.game

    def _take(self, state, action):
        assert isinstance(state, wire.State), state
        before, self.seen = self.seen, self.observer.observe(state, action)
        return Step(
            before, action, self.seen, changes(before, self.seen, action, self.observer.ruleset)
        )

    def do(self, action):
        return self._take(self.mod.send(action), action)

    def cheat(self, line):
        """Test commands belong to the fork, whichever dialect is being spoken."""
        dialect, self.mod.dialect = self.mod.dialect, "plus"
        state = self.mod.answer(line)
        self.mod.dialect = dialect
        return self._take(state, None)

    def look(self):
        """See what a test has changed in `game`."""
        return self._take(self.mod.answer("wait 1"), None)

    def fight(self, *arguments, **options):
        start_fight(self.game, *arguments, **options)
        self.opening = self._take(self.mod.answer("wait 1"), commands.Proceed())
        return self

    def play_card(self, id, target=0):
        combat = self.seen.combat
        index = [card.id for card in combat.hand].index(id)
        slot = combat.enemies[target].slot if combat.hand[index].targets else None
        return self.do(commands.Play(index, slot))

    def pick(self, number):
        return self.do(commands.Choose(self.seen.screen.choices[number].index))

    def in_hand(self, id):
        return next(card for card in self.seen.combat.hand if card.id == id)

    def tell(self, step):
        return self.view.effects(step.effects)

    @property
    def text(self):
        return self.view.state(self.seen)

    def legal(self):
        screen, combat = self.seen.screen, self.seen.combat
        if screen.kind == "combat":
            actions = self.game.legal_actions()
            plays = [action for action in actions if isinstance(action, commands.Play)]
            return actions + plays * 9 if combat.hand else actions
        chosen = [commands.Choose(it.index) for it in screen.choices if it.index is not None]
        return (
            chosen * 3
            + [commands.Proceed()] * screen.can_proceed
            + [commands.Cancel()] * screen.can_cancel
        )

    def play(self, seed=0, steps=10**6) -> Iterator[Step]:
        rng = random.Random(seed)
        while steps and not self.seen.over:
            steps -= 1
            yield self.do(rng.choice(self.legal()))


def long_run(character, seed, dialect="plus", skin="none", traced=True):
    """A table whose player is strong enough to reach the last act at random."""
    table = Table(character, seed, dialect, skin, ascension=20 * (seed % 2), traced=traced)
    for cheat in ("maxhp 6000", "keys all", "relic Vajra", "relic Brimstone"):
        table.cheat(cheat)
    return table


def shown(state, skin="none"):
    """What `get_state` says of a state that is met alone."""
    observer = Observer()
    seen = observer.observe(state)
    return View(reskin(skin), observer.modded).state(seen)
