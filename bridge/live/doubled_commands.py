"""Tells from a state alone that a command ran twice.

When the mod runs a command again before the first run has settled, one reply answers both. Each
check here looks for a change that no single move can make. So a double may be missed, but a single
move is never taken for one.
"""

from spire_mcp.bridge.commands import Choose, Command, End, Play
from spire_mcp.bridge.wire import Combat, GameState, State


def shows_two_moves(before: State, command: Command, now: State) -> bool:
    earlier, game = before.game_state, now.game_state
    if not (earlier and game) or earlier.floor != game.floor:
        return False
    was, fight = earlier.combat_state, game.combat_state
    match command:
        case End() if was and fight:
            return _two_turns_passed(was, fight)
        case Play(index) if was and fight:
            return _next_card_was_paid_for(was, index, fight)
        case Choose() if earlier.screen_type == game.screen_type:
            return _on_offer(earlier) - _on_offer(game) > 1
    return False


def _two_turns_passed(was: Combat, fight: Combat) -> bool:
    plays_itself = any(power.id == "Mayhem" for power in was.player.powers)  # It may end a turn.
    return not plays_itself and (fight.turn or 0) > (was.turn or 0) + 1


def _next_card_was_paid_for(was: Combat, index: int, fight: Combat) -> bool:
    """The second run plays the card that has slid into the first one's place."""
    pair = was.hand[index : index + 2]
    if len(pair) < 2 or pair[0].cost < 0 or pair[1].cost < 1 or fight.turn != was.turn:
        return False
    if any(card.id == "Void" for card in (*was.draw_pile, *was.discard_pile, *fight.hand)):
        return False  # Drawing one drains energy.
    gone = {card.uuid for card in was.hand} - {card.uuid for card in fight.hand}
    spent = was.player.energy - fight.player.energy
    return gone == {card.uuid for card in pair} and spent == pair[0].cost + pair[1].cost


def _on_offer(game: GameState) -> int:
    screen = game.screen_state
    if game.screen_type == "SHOP_SCREEN":
        return sum(len(wares or ()) for wares in (screen.cards, screen.relics, screen.potions))
    # The sapphire key and its relic go together, so they count as one.
    return sum(reward.link is None for reward in screen.rewards or ())
