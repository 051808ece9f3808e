"""The program that runs inside a Learn2Play checkout: commands in, one line of JSON out.

The checkout's own `replay_json` plays the commands. This adds what that function leaves out: the
opening text, the labels of the actions, and the game's answer to `status`. It takes the arguments
of `play.py`, and it imports only the standard library, as the games do.
"""

import argparse
import importlib
import json
import runpy
import sys
from types import ModuleType
from typing import Any

# Each reset advances a game's counter. Patch Reality uses the second name, which `play.py` misses.
EPISODE_COUNTERS = ("_episode", "_episode_index")


def screen_after(play: ModuleType, game: Any, episode: int, commands: list[str]) -> dict[str, Any]:
    for counter in EPISODE_COUNTERS:
        if hasattr(game, counter):
            setattr(game, counter, episode - 1)
    opening = game.reset()
    game.reset = lambda: opening  # `replay_json` resets too, which would skip an episode.
    screen: dict[str, Any] = play.replay_json(game, commands) | {"opening": opening[0]}
    if not screen["done"]:
        label = getattr(game, "get_action_label", str)
        screen["labels"] = {action: label(action) for action in screen["valid_actions"]}
        screen["status"] = status_of(game)
    return screen


def status_of(game: Any) -> str:
    """The game's answer to `status`, or nothing if asking moved the game on.

    In some games `status` is a move: too many of them end a level or the episode. This process is
    thrown away, so the player pays nothing, but such an answer tells of what has not happened.
    """
    before = (game.score, game.done, game.get_valid_actions())
    text: str = game.step("status")[0]
    return text if (game.score, game.done, game.get_valid_actions()) == before else ""


def main() -> None:
    sys.path[0] = ""  # The working folder is the checkout.
    play = importlib.import_module("play")
    if not hasattr(play, "load_game"):  # A user's own game may offer only the command line.
        runpy.run_path("play.py", run_name="__main__")
        return
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--episode", type=int)
    parser.add_argument("--lang")
    options, _ = parser.parse_known_args()
    game = play.load_game(options.game, options.seed, lang=options.lang)
    screen = screen_after(play, game, options.episode, json.load(sys.stdin))
    sys.stdout.write(f"\n{json.dumps(screen)}\n")


if __name__ == "__main__":
    main()
