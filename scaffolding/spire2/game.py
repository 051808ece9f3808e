"""The made-up game as the mod shows it: menus, the saved run, and actions that take time."""

import time
from copy import deepcopy

from scaffolding.spire2 import content
from scaffolding.spire2.content import CHARACTERS, POTIONS
from scaffolding.spire2.rooms import ACTS, ROOMS, ending, travel
from scaffolding.spire2.run import Died, Run
from scaffolding.spire2.screens import Refused, Screen, index_in, menu

# What can come up over any screen, for `Game.interrupt`. The last two need a person.
TUTORIAL_PROMPT = menu("tutorial_prompt", ["no", "yes"])
TUTORIAL = menu("tutorial", ["advance", "proceed"])
WARNING = menu("popup", ["ignore", "back"], message="Mind the gap", body="This is unfinished.")
ABANDON = menu("popup", ["confirm", "cancel"], message="Give up?", body="The run will be lost.")
OVERLAY = {"state_type": "overlay", "overlay": {"screen_type": "NOddScreen", "message": "Odd."}}
UNKNOWN = {"state_type": "unknown", "room_type": "OddRoom"}

# The real mod takes these in the middle of a fight's animation or selection, with bad results.
FIGHT_ACTIONS = ("play_card", "end_turn", "use_potion")
SUBMENUS = {
    "multiplayer": ["host", "join", "back"],
    "timeline": ["advance", "back"],
    "profile_select": ["profile_1", "profile_2", "profile_3", "back"],
    "compendium": [],
    "settings": [],
}


class Game:
    """`acts` lists each act's rooms by their names in `ROOMS`; a run that outlives them is won.

    Each unsettled state lasts for `lag` reads, and also for `seconds`. `start` is "menu", "run"
    (under way), "saved" (at the main menu, with a person's run saved) or one of `SUBMENUS`.
    `fork` adds the hidden fields that some forks of the mod send. `run` changes each new `Run`.
    """

    def __init__(
        self,
        acts=ACTS,
        *,
        start="menu",
        lag=0,
        seconds=0.0,
        fork=False,
        ascension=0,
        locked=(),
        character="IRONCLAD",
        **run,
    ):
        self.acts, self.lag, self.seconds, self.fork = acts, lag, seconds, fork
        self.ascension, self.locked, self.run_fields = ascension, locked, run
        self.mistakes = []  # What the real mod allows, and a careful client never does.
        self.applied = []  # The body of each action that was carried out.
        self.seen = set()  # The type of each settled screen that was reached.
        self.history = []  # The finished runs, newest first.
        self.runs_started = 0
        self.run = self.saved = self.cover = None
        if start in ("run", "saved"):
            self.saved = self._new_run(character)
        self._begin(start)

    def restart(self):
        """A run goes back to the start of its room, and waits behind "continue"."""
        self.run = self.cover = None
        self._begin("menu")

    def interrupt(self, screen):
        """Covers the game with a popup, `OVERLAY` or `UNKNOWN`. None takes the cover away."""
        self.cover = Screen(self.run.state("") | screen) if isinstance(screen, dict) else screen

    def read(self):
        if self.cover:
            return self.cover.state
        while self.screen.passing and self._reads >= self.lag and time.monotonic() >= self._until:
            self._show(self._flow.send(None) if self._choice is None else self._carry_out())
        self._reads += 1
        return self._state

    def act(self, body):
        action, screen = body["action"], self.cover or self.screen
        if action != "menu_select" and (not self.run or screen.state["state_type"] == "menu"):
            raise Refused("Blocking popup active." if self.run else "No run in progress")
        if screen.passing:
            if self._choice or self._accepts_early(action):
                self.mistakes.append(f"sent {body} before the game had settled")
                return
            raise Refused(screen.refusal)
        if action in ("use_potion", "discard_potion"):
            chosen = self._potion(body)
        elif action in screen.actions:
            chosen = screen.actions[action](body)
        elif action == "play_card" and self.run.fight:
            self.mistakes.append(f"sent {body} during a selection")
            return
        else:
            raise Refused(screen.refusal)
        self.applied.append(body)
        if self.cover:
            if screen is ABANDON and chosen == "confirm":
                self.mistakes.append("abandoned the run")
            self.cover = None
            return
        # The reply comes at once, and the state is at first the same as before.
        self._choice = action, chosen
        self._waiting, state = screen, self._state
        self._show(Screen(screen.state, passing=True))
        self._state = state
        if _is_instant(action, chosen, screen.state):
            self._show(self._carry_out())
        elif not self.lag and not self.seconds:
            self.read()

    def _accepts_early(self, action):
        state = self.screen.state
        if action == "choose_map_node":
            return bool(state.get("map", {}).get("next_options"))
        return action in FIGHT_ACTIONS and state.get("battle", {}).get("is_play_phase", False)

    def pages(self):
        """The routes that tell of the profile. Only the fields about runs are filled in."""
        stats = [
            {"id": name, "max_ascension": self.ascension, "preferred_ascension": self.ascension}
            for name in CHARACTERS
        ]
        entries = [
            _about(run) | {"win": run.won, "was_abandoned": False, "build_id": "v0.0.1"}
            for run in self.history
        ]
        return {
            "profile": {"characters": stats, "number_of_runs": len(entries)},
            "profiles": {
                "current_profile_id": 1,
                "profiles": [{"id": i, "is_current": i == 1, "has_data": i < 3} for i in (1, 2, 3)],
            },
            "compendium": {
                "profile_id": 1,
                # These fields are read from the save, which a finished run no longer has.
                "current_run": self.run
                and {"is_in_progress": True, "profile_id": 1, "save_scope": "modded"}
                | (_about(self.run) if self.saved else {"limitation": "There is no save."}),
                "sections": {
                    "character_stats": {"characters": stats},
                    "run_history": {"entries": entries or {}},
                },
            },
        }

    def _begin(self, start):
        self._flow, self._choice = self._menus(start), None
        self._show(next(self._flow))
        while self.screen.passing and start == "run":
            self._show(next(self._flow))

    def _show(self, screen):
        self.screen, self._reads, self._until = screen, 0, time.monotonic() + self.seconds
        self._state = state = screen.state
        if not screen.passing:
            self.seen.add(state["state_type"])
        if self.fork and self.run and "player" in state:
            self._state = state = deepcopy(state) | {"rooms_entered": 7, "seed": self.run.seed}
            state["run"]["next_room"] = state["player"]["next_reward"] = "SECRET"
            for enemy in state.get("battle", {}).get("enemies", []):
                enemy["next_moves"] = ["SECRET"]
            if self.run.fight:
                order = self.run.fight.draw_pile[::-1]
                state["player"]["draw_pile"] = [card.in_pile() for card in order]
                state["player"]["draw_pile_ordered"] = [card.shown() for card in order]

    def _potion(self, body):
        slot = index_in(self.run.potions, "slot", allowed=bool)(body)
        _, target, when = POTIONS[self.run.potions[slot]]
        if body["action"] == "discard_potion":
            return slot, None
        if when == "never" or (when == "in a fight" and "play_card" not in self.screen.actions):
            raise Refused(f"Potion '{self.run.potions[slot]}' cannot be used now.")
        return slot, self.run.fight.target(body) if target == "AnyEnemy" else None

    def _carry_out(self):
        (action, chosen), self._choice = self._choice, None
        if action in ("use_potion", "discard_potion"):
            slot, target = chosen
            name, self.run.potions[slot] = self.run.potions[slot], None
            if action == "discard_potion" or name == "Barley Tea":
                self.run.heal(8 * (action == "use_potion"))
                state = self._waiting.state | {"player": self.run.player()}
                return Screen(state, self._waiting.actions)
            chosen = name, target
        return self._flow.send((action, chosen))

    def _new_run(self, character):
        self.runs_started += 1
        start_time, seed = 1_700_000_000 + self.runs_started, f"MADEUP{self.runs_started:04}"
        return Run(character, self.ascension, self.acts, start_time, seed, **self.run_fields)

    def _menus(self, option):
        if option == "run":
            yield from self._play()
        while True:
            if option in SUBMENUS:
                _, option = yield menu(option, SUBMENUS[option])
                if option.startswith("profile_"):
                    self.mistakes.append(f"switched to {option}")
            yield Screen(menu("main", []).state, passing=True)
            first = ["continue", "abandon_run"] if self.saved else ["singleplayer"]
            others = ["multiplayer", "compendium", "timeline", "settings", "quit"]
            _, option = yield menu("main", first + others)
            if option in ("abandon_run", "quit"):
                self.mistakes.append(f"chose {option}")
            elif option == "singleplayer":
                yield from self._set_up()
            if option in ("continue", "singleplayer") and self.saved:
                yield from self._play()

    def _set_up(self):
        _, mode = yield menu("singleplayer", ["standard", "daily", "custom", "back"], ["custom"])
        if mode == "daily":
            self.mistakes.append("chose the daily run")
        characters = [
            {"name": f"The {name.title()}", "id": name, "locked": name in self.locked}
            | {"hp": 70, "gold": 150, "energy": 3, "description": "A climber."}
            | {"starting_deck": content.STARTING_DECK}
            | {"starting_relics": [{"name": "Warm Mitten", "description": "It heals."}]}
            for name in CHARACTERS
        ]
        options, character = [*CHARACTERS, "confirm", "embark", "back"], CHARACTERS[0]
        while mode == "standard":
            screen = menu("character_select", options, self.locked, characters=characters)
            _, option = yield screen
            if option in ("confirm", "embark"):
                yield Screen(screen.state, passing=True)
                self.saved = self._new_run(character)
            if option.upper() not in CHARACTERS:
                return
            character = option.upper()

    def _play(self):
        run = self.run = deepcopy(self.saved)
        yield Screen({"state_type": "unknown"}, passing=True)
        yield run.passing("unknown", room_type=None)
        try:
            while True:
                self.saved = deepcopy(run)
                rooms = run.acts[run.act - 1]
                yield from ROOMS[rooms[len(run.path) - 1]][1](run)
                if len(run.path) == len(rooms):
                    if run.act == len(run.acts):
                        yield from ending(run)
                    run.act, run.path = run.act + 1, []
                yield from travel(run)
        except Died:
            run.fight, self.saved = None, None
        self.history.insert(0, run)
        body = {"message": "Run ended.", "options": ["main_menu"]}
        yield run.screen("game_over", body, **menu("game_over", ["main_menu"]).actions)
        self.run = None


def _is_instant(action, chosen, state):
    """Whether it only moves a highlight or a text, which the game does before the mod answers."""
    if action == "select_card":
        return state["card_select"]["screen_type"] not in ("choose", "simple_select")
    is_character = action == "menu_select" and chosen.upper() in CHARACTERS
    return is_character or action in ("crystal_sphere_set_tool", "advance_dialogue")


def _about(run):
    return {
        "run_id": f"modded:profile1:{run.start_time}",
        "start_time": run.start_time,
        "game_mode": "standard",
        "ascension": run.ascension,
        "seed": run.seed,
    }
