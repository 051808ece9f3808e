"""One run inside the mod: the game, its autosave, and the state that the mod reports."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from spire_mcp.bridge import commands, wire
from spire_mcp.bridge.syntax import OutOfBounds
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.engine.adapter import screens
from spire_mcp.engine.adapter.autosave import Cheat, Save, Saves, Step
from spire_mcp.engine.adapter.cheats import cheat
from spire_mcp.engine.adapter.fight import FightReport
from spire_mcp.engine.adapter.wire_items import WireItems
from spire_mcp.engine.events.neow import Neow
from spire_mcp.engine.game import Game
from spire_mcp.engine.luck import Luck
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick
from spire_mcp.engine.run.map import Map
from spire_mcp.engine.run.setup import new_run

_ALWAYS = ("key", "click", "wait", "state")


class ModSession:
    def __init__(
        self,
        save: Save,
        saves: Saves,
        dialect: wire.Dialect,
        lean: bool,
        traced: bool,
        luck: Luck,
        ruleset: Ruleset,
        prepare: Callable[[Game], None] | None,
    ) -> None:
        start = save.start
        game = new_run(
            start.character, start.ascension, start.seed, save.rng, save.profile, ruleset
        )
        if prepare:
            prepare(game)
        game.luck, game.potions_at_picks = luck, dialect == "stock"
        self.game = game
        self._items = WireItems(game, dialect, lean)
        self._items.saw_monsters = game.in_combat
        self._fight = FightReport(self._items, traced and self._items.plus)
        self._save, self._saves = save, saves
        self._steps: list[Step] = []
        self._state: wire.State | None = None
        self._map: tuple[Map, tuple[wire.Node, ...]] | None = None
        for step in save.steps:
            self._apply(step)
        saves.store(save)
        if self._items.plus:
            game.observer = self._fight.observe

    def state(self) -> wire.State:
        if self._state is None:
            self._state = self._build_state()
        return self._state

    def choice(self, listed: int) -> commands.Choose | None:
        """What an index into `choice_list` means to the game, or None if it is ignored."""
        indices = list(screens.choices(self._items))
        if not 0 <= listed < len(indices):
            raise OutOfBounds(listed)
        index = indices[listed]
        return commands.Choose(index) if self.game.screen.can_choose(index) else None

    def step(self, step: Step) -> None:
        before = self._milestone()
        self._state = None
        self._fight.run(partial(self._apply, step))
        if self.game.over:
            self._saves.delete(self.game.character)
        elif self._milestone() > before:
            self._saves.store(replace(self._save, steps=tuple(self._steps)))

    def wait(self) -> None:
        """The mod's `wait`. It only drops the last turn's snapshots."""
        self._fight.between_turns, self._fight.trace = (), None
        self._state = None

    def _apply(self, step: Step) -> None:
        game, floor, fought = self.game, self.game.run.floor, self._items.saw_monsters
        if isinstance(step, Cheat):
            cheat(game, step.words)
        else:
            game.step(step)
        self._steps.append(step)
        same_room = game.run.floor == floor and game.run.room != "EmptyRoom"
        self._items.saw_monsters = game.in_combat or (fought and same_room)

    def _milestone(self) -> tuple[int, bool]:
        """The game saves on entering a room, on winning its fight, and after Neow's blessing."""
        game, screen = self.game, self.game.screen
        blessed = isinstance(screen, Neow) and screen.page == "done"
        won = self._items.saw_monsters and not game.in_combat and game.run.phase != "EVENT"
        return game.run.floor, blessed or won

    def _build_state(self) -> wire.State:
        game, items, fight, run = self.game, self._items, self._fight, self.game.run
        choices = list(map(str.lower, screens.choices(items).values()))
        combat = fight.state() if game.in_combat else None
        ended_between_turns = combat is None and fight.between_turns
        name, action = screens.screen_name(game), self._current_action()
        state = wire.GameState(
            screen_type=game.screen.type,
            screen_state=screens.screen_state(items),
            screen_name=name,
            is_screen_up=name != "NONE",
            room_type=run.room,
            room_phase="COMBAT" if combat else run.phase,
            action_phase="EXECUTING_ACTIONS" if action else "WAITING_ON_USER",
            current_hp=game.player.hp,
            max_hp=game.player.max_hp,
            gold=game.gold,
            floor=run.floor,
            act=run.act,
            ascension_level=game.ascension,
            seed=game.seed,
            character=commands.CLASS_NAMES[game.character],
            deck=items.cards("deck", game.deck),
            relics=items.held_relics(),
            potions=items.belt(),
            map=self._map_nodes(),
            act_boss=run.encounters.bosses[0],
            current_action=action,
            keys=wire.Keys("ruby" in run.keys, "emerald" in run.keys, "sapphire" in run.keys),
            choice_list=choices or None,
            combat_state=combat,
            combat_end_intermediates=fight.between_turns if ended_between_turns else None,
            combat_end_monsters=fight.departures() if ended_between_turns else None,
            trace=fight.trace,
        )
        return wire.State(self._verbs(state), True, True, state)

    def _current_action(self) -> str | None:
        game, screen = self.game, self.game.screen
        if not game.in_combat:
            return None
        if isinstance(screen, (HandPick, GridPick, CardOffer)):
            return screen.action
        return "DamageAction" if game.over else None

    def _verbs(self, state: wire.GameState) -> list[str]:
        game, screen, verbs = self.game, self.game.screen, []
        if state.combat_state and not state.is_screen_up:
            playable = any(card.is_playable for card in state.combat_state.hand)
            verbs = ["play", "end"] if playable else ["end"]
        elif state.choice_list:
            verbs = ["choose"]
        if any(game.potions):
            verbs.append("potion")
        buttons = ("proceed" if game.over else screen.proceed_button(), screen.cancel_button())
        return [*verbs, *filter(None, buttons), *_ALWAYS]

    def _map_nodes(self) -> tuple[wire.Node, ...]:
        act_map = self.game.run.map
        if self._map is None or self._map[0] is not act_map:
            self._map = act_map, screens.map_nodes(act_map, screens.marked_elite(self._items))
        return self._map[1]
