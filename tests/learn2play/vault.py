"""A small game of our own behind Learn2Play's replay interface. Tests copy it to `play.py`.

One colour of door pays in every room. The seed fixes the colour, and each episode deals the doors
anew, so only a player that remembers the colour can do better than chance.
"""

import json
import os
import sys

COLOURS = ("red", "green", "blue", "grey")
ROOMS = 2


def replay(seed, episode, commands):
    room, score, news = 0, 0, "Café of doors 门."
    doors = [COLOURS[(n + episode) % 4] for n in range(4)]
    for command in commands:
        if room == ROOMS:
            break
        if command == "quit":
            room, news = ROOMS, "You leave."
        elif command == "crash":
            raise RuntimeError("the game fell over")
        elif command == "environment":
            news = " ".join(os.environ)
        elif command in (f"open_{n}" for n in range(4)):
            colour = doors[int(command[-1])]
            pays = colour == COLOURS[seed % 4]
            room, score = room + 1, score + (50 if pays else -0.5)
            news = f"The {colour} door {'pays' if pays else 'is empty'}."
        else:
            news = "No such action."
    done = room == ROOMS
    listed = "" if done else "".join(f"\nDoor {n}: {colour}" for n, colour in enumerate(doors))
    actions = [] if done else [*(f"open_{n}" for n in range(4)), "status"]
    screen = {"observation": news + listed, "valid_actions": actions, "score": score}
    return screen | {"done": done, "game_done": done}


if __name__ == "__main__":
    flags = dict(word[2:].partition("=")[::2] for word in sys.argv[2:])
    assert flags["lang"] == "en" and "replay-json" in flags
    print("A game may print.")
    screen = replay(int(flags["seed"]), int(flags["episode"]), json.load(sys.stdin))
    print(json.dumps(screen, ensure_ascii=False))
