"""What the client that wrote the `claudeslays` logs did with a command.

It changed over the weeks of play, and a log does not say which version wrote it. Where versions
differ, each outcome is given, and the log's next state decides.
"""

import re
from contextlib import suppress

from spire_mcp.bridge.syntax import ModRefusal
from spire_mcp.engine import Cancel, Choose, DiscardPotion, End, Play, Proceed, UsePotion
from spire_mcp.engine.adapter.legality import checked
from spire_mcp.engine.rooms.chests import ChestRoom
from spire_mcp.engine.rooms.shop import ShopRoom
from spire_mcp.engine.run.rewards import RewardScreen
from tests.engine.traces.search import after

BUTTONS = {
    "end": End(), "proceed": Proceed(), "confirm": Proceed(),
    **dict.fromkeys(("skip", "cancel", "return", "leave"), Cancel()),
}  # fmt: skip


def action_of(game, command):
    """The legal action that a command stands for, or None."""
    verb, *words = command.lower().split()
    numbers = [int(word) for word in words if word.isdigit()]
    if verb == "play":
        return _play(game, words)
    if verb == "choose":
        names = [name.lower() for name in game.screen.choices()]
        name = " ".join(words)
        places = listed_places(game.screen)
        if name.isdigit():
            wanted = map(Choose, places[int(name) :][:1])
        else:
            wanted = [Choose(place) for place in places if names[place] == name]
    elif verb == "potion" and words[0] == "use" and numbers:
        wanted = [UsePotion(*numbers), UsePotion(numbers[0])]
    elif verb == "potion" and words[0] == "discard":
        wanted = [DiscardPotion(*numbers)]
    else:
        wanted = [BUTTONS.get(verb)]
    legal = game.legal_actions()
    return next((action for action in wanted if action in legal), None)


def _play(game, words):
    combat = game.combat
    if game.screen is not combat:
        return None
    hand = combat.piles.hand
    index, target = _card_and_target(combat, words)
    if index not in range(len(hand)) or not combat.can_play(hand[index]):
        return None
    if hand[index].facts.target != "enemy":
        return Play(index)
    return Play(index, target) if target in combat.targets() else None


def _card_and_target(combat, words):
    for length in range(len(words), 0, -1):
        name, aim = " ".join(words[:length]), " ".join(words[length:])
        index = int(name) - 1 if name.isdigit() else _named_card(combat, name)
        if index is not None:
            return index, int(aim) if aim.isdigit() else _named_enemy(combat, aim)
    return None, None


def _named_enemy(combat, name):
    names = {place: combat.monsters[place].facts.name.lower() for place in combat.targets()}
    exact = [place for place in names if name == names[place]]
    return next(iter(exact or [place for place in names if name and name in names[place]]), None)


def listed_places(screen):
    """The stock mod does not list the card that is face up in Match and Keep."""
    face_up = getattr(screen, "face_up", None)
    places = range(len(screen.choices()))
    return [place for place in places if face_up is None or screen.can_choose(place)]


def _named_card(combat, name):
    """The place of the first of the cheapest cards of this name, upgraded or not."""
    hand = combat.piles.hand
    places = [
        index
        for index, card in enumerate(hand)
        if name in (card.facts.name.lower(), card.facts.name.lower().rstrip("+"))
    ]
    return min(places, key=lambda index: hand[index].cost_now, default=None)


def after_potion_at_picker(game, command):
    """The stock mod lets a potion be used while a fight waits on a pick."""
    match = re.fullmatch(r"potion use (\d)(?: (\d))?", command)
    if not match or not game.in_combat or game.screen is game.combat:
        return None
    game, slot = game.copy(), int(match[1])
    game.potions_at_picks = True
    with suppress(ModRefusal):
        game.step(checked(game, UsePotion(slot, int(match[2]) if match[2] else None)))
    game.potions_at_picks = False
    return game


def batch(game, line, stops_anywhere):
    """Each game that a batch may end in."""
    commands = [command.strip() for command in line.split(";")]
    for pinned in (False, True) if re.search(r"play \d", line) else (False,):
        yield from _run_batch(game, commands, pinned, stops_anywhere)


def _run_batch(game, commands, pinned, stops_anywhere):
    """With `pinned`, as in later versions, a number is a place in the hand before the batch."""
    first_hand = [card.facts.name for card in game.combat.piles.hand]
    game = game.copy()
    for done, command in enumerate(commands):
        combat = game.combat
        size = len(combat.piles.hand)
        action = action_of(game, _pin(command, first_hand, combat) if pinned else command)
        if action is None or (done and _aims_at_nobody(combat, command)):
            break
        if stops_anywhere:
            yield game.copy()
        game.step(action)
        if game.screen is not combat:
            break
        if isinstance(action, Play) and len(combat.piles.hand) >= size:
            yield game.copy()  # Later versions stop at a draw.
    yield game


def _aims_at_nobody(combat, command):
    """From the second command on, the client checked even a target that the card has no use for."""
    _, target = _card_and_target(combat, command.lower().split()[1:])
    return target not in (None, *combat.targets())


def _pin(command, first_hand, combat):
    verb, *words = command.split()
    if verb != "play" or not words[0].isdigit() or int(words[0]) > len(first_hand):
        return command
    name, hand = first_hand[int(words[0]) - 1], [card.facts.name for card in combat.piles.hand]
    return " ".join([verb, str(hand.index(name) + 1), *words[1:]]) if name in hand else command


def after_chores(game):
    """It took any gold on offer, and then opened any chest, with no record of either.

    A chest's gold waited for the next round of chores, which a mere look at the game also ran.
    Some players greeted the merchant without going through the client.
    """
    games = [_with_gold_taken(game)]
    if isinstance(games[0].screen, ChestRoom) and games[0].screen.choices():
        opened = after(games[0], Choose(0))
        games = [opened, _with_gold_taken(opened)]
    elif isinstance(game.screen, ShopRoom):
        games.append(after(game, Choose(0)))
    return list(dict.fromkeys(games))


def _with_gold_taken(game):
    rewards = game.screen.rewards if isinstance(game.screen, RewardScreen) else ()
    golds = [index for index, reward in enumerate(rewards) if reward.gold]
    return after(game, *map(Choose, reversed(golds))) if golds else game
