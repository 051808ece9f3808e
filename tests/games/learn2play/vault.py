"""A small game of our own behind Learn2Play's interface. Tests copy it to `play.py`.

One colour of door pays in every room. The seed fixes the colour, and each episode deals the doors
anew, so only a player that remembers the colour can do better than chance. Like the benchmark's
games, it has labels, replies that leave out the state, and a cost for quitting.
"""

import json
import os
import sys

COLOURS = ("red", "green", "blue", "grey")
ROOMS = 2


class Vault:
    counter = "_episode"
    free_looks = float("inf")

    def __init__(self, seed):
        self.paying = COLOURS[seed % 4]
        setattr(self, self.counter, 0)
        self.reset()  # Several of the benchmark's games use up an episode like this.

    @property
    def done(self):
        return self.room == ROOMS

    def reset(self):
        episode = getattr(self, self.counter) + 1
        setattr(self, self.counter, episode)
        self.doors = {f"open_{n}": COLOURS[(n + episode) % 4] for n in range(4)}
        self.room = self.score = self.looks = 0
        return self._with_doors("Café of doors 门."), {}

    def get_valid_actions(self):
        return [] if self.done else [*self.doors, "knock", "status"]

    def get_action_label(self, action):
        return f"Open the {self.doors[action]} door" if action in self.doors else f"✊ {action}"

    def step(self, command):
        return self._reply(command), 0, self.done, {}

    def finalize(self):
        self.room, self.score = ROOMS, self.score - 20 * (self.room > 0)

    def _reply(self, command):
        if command == "crash":
            raise RuntimeError("the game fell over")
        if command == "environment":
            return " ".join(os.environ)
        if command == "status":
            self.looks += 1
            if self.looks <= self.free_looks:
                return "You leave." if self.done else f"Room {self.room + 1} of {ROOMS}."
            self.room = ROOMS
            return "You dawdle, and the vault closes."
        if command not in self.doors:
            return "Nobody answers."
        colour = self.doors[command]
        pays = colour == self.paying
        self.room, self.score = self.room + 1, self.score + (50 if pays else -0.5)
        return self._with_doors(f"The {colour} door {'pays' if pays else 'is empty'}.")

    def _with_doors(self, news):
        doors = [] if self.done else enumerate(self.doors.values())
        return news + "".join(f"\nDoor {n}: {colour}" for n, colour in doors)


class StrictVault(Vault):
    """As in Patch Reality, the counter has another name and `status` is not free."""

    counter = "_episode_index"
    free_looks = 1


def load_game(name, seed, lang="zh"):
    assert lang == "en"
    print("A game may print.")
    return (StrictVault if name == "strict_vault" else Vault)(seed)


def replay_json(game, commands):
    text, _ = game.reset()
    for command in commands:
        if game.done:
            break
        if command == "quit":
            game.finalize()
        text = game.step("status" if command == "quit" else command)[0]
    screen = {"observation": text, "valid_actions": game.get_valid_actions(), "score": game.score}
    return screen | {"done": game.done}


if __name__ == "__main__":
    flags = dict(word[2:].partition("=")[::2] for word in sys.argv[2:])
    game = load_game(sys.argv[1], int(flags["seed"]), flags["lang"])
    if hasattr(game, "_episode"):
        game._episode = int(flags["episode"]) - 1
    print(json.dumps(replay_json(game, json.load(sys.stdin)), ensure_ascii=False))
