"""Reads states for what the mod does not say: whether the game has moved, and has come to rest."""

from spire_mcp.bridge.commands import Choose, Command, Proceed
from spire_mcp.bridge.wire import Combat, GameState, State

_OPENING_HAND = 5
_IDLE_VERBS = {"key", "click", "wait", "state", "potion"}
# After a pick on one of these a card may fly to the deck, and nothing in the state says so.
_GIVING_SCREENS = ("EVENT", "GRID", "BOSS_REWARD", "CHEST")
_KEYS = {("COMBAT_REWARD", "emerald_key"), ("COMBAT_REWARD", "sapphire_key"), ("REST", "recall")}


def position(state: State) -> object:
    """The fields that only a move changes. Cards, keys and intents may also change late."""
    game = state.game_state
    if game is None:
        return None
    screen = game.screen_state
    return (
        (game.seed, game.floor, game.current_hp, game.gold),
        (game.screen_type, game.screen_name, game.choice_list),
        [card.id for card in screen.selected_cards or screen.selected or ()],
        [potion.id for potion in game.potions],
        game.combat_state and _fight_position(game.combat_state),
    )


def is_fork(state: State) -> bool:
    if game := state.game_state:
        return any(card.description for card in game.deck)
    return "continue" in state.available_commands


def is_unfinished(before: State | None, command: Command, now: State) -> bool:
    """Whether a state that calls itself ready still lacks something that is sure to come."""
    game, earlier = now.game_state, before.game_state if before else None
    if game is None or game.screen_type == "GAME_OVER":
        return False
    if not game.is_screen_up and _IDLE_VERBS.issuperset(now.available_commands):
        return True
    if fight := game.combat_state:
        return not game.is_screen_up and _fight_is_busy(game, fight, earlier)
    return earlier is not None and _is_owed(earlier, command, game)


def may_be_unfinished(before: State, command: Command, now: State) -> bool:
    """The fork waits for whatever is being obtained, and the stock mod does not."""
    earlier = before.game_state
    if earlier is None or earlier.combat_state or is_fork(now):
        return False
    return isinstance(command, Choose | Proceed) and earlier.screen_type in _GIVING_SCREENS


def is_idle(state: State) -> bool:
    """In a run, with no action playing out that could end by itself."""
    game = state.game_state
    return game is not None and (game.is_screen_up or game.action_phase == "WAITING_ON_USER")


def can_repeat(state: State) -> bool:
    """Whether a move can lead to this very screen: an event's next page, or a second Scry."""
    game = state.game_state
    if game is None:
        return False
    return game.screen_type == "EVENT" or (game.is_screen_up and game.combat_state is not None)


def _fight_position(fight: Combat) -> object:
    return (
        (fight.turn, fight.player.energy, fight.player.block, len(fight.draw_pile)),
        [card.id for card in fight.hand],
        [(monster.current_hp, monster.block) for monster in fight.monsters],
    )


def _fight_is_busy(game: GameState, fight: Combat, earlier: GameState | None) -> bool:
    if game.current_action or any(
        monster.intent == "DEBUG" and not (monster.is_gone or monster.half_dead)
        for monster in fight.monsters
    ):
        return True
    has_just_begun = earlier is not None and earlier.combat_state is None
    return has_just_begun and len(fight.hand) < _OPENING_HAND and bool(fight.draw_pile)


def _is_owed(earlier: GameState, command: Command, game: GameState) -> bool:
    """Whether a card, key or purchase that the command gave has yet to arrive."""
    screen = earlier.screen_state
    if earlier.combat_state:
        return False
    if earlier.screen_type == "GRID":
        has_closed = game.screen_type != "GRID"
        return bool(screen.for_transform) and has_closed and len(game.deck) < len(earlier.deck)
    choices = earlier.choice_list or ()
    if not (isinstance(command, Choose) and 0 <= command.index < len(choices)):
        return False
    chosen = choices[command.index]
    if (earlier.screen_type, chosen) in _KEYS:
        return earlier.keys is not None and game.keys == earlier.keys
    if earlier.screen_type not in ("SHOP_SCREEN", "CARD_REWARD"):
        return False
    if any(card.name.lower() == chosen for card in screen.cards or ()):
        return len(game.deck) <= len(earlier.deck)
    return earlier.screen_type == "SHOP_SCREEN" and game == earlier
