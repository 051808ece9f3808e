"""The smallest bot for CommunicationMod. It asks for a seed and an ascension of its own."""

import json
import sys


def command(message):
    allowed = message["available_commands"]
    if "start" in allowed:
        return f"start {sys.argv[1]} 0 MYSEED"
    game = message["game_state"]
    if "play" in allowed:
        fight = game["combat_state"]
        card = next(i for i, card in enumerate(fight["hand"], 1) if card["is_playable"])
        return f"play {card} {next(i for i, m in enumerate(fight['monsters']) if not m['is_gone'])}"
    if "end" in allowed:
        return "key end_turn"
    if "proceed" in allowed or "confirm" in allowed:
        return "proceed"
    return "choose 0"


if __name__ == "__main__":
    print("ready", flush=True)
    for count, line in enumerate(sys.stdin):
        if sys.argv[2:] == [str(count)]:
            sys.exit("crashed")
        print(command(json.loads(line)), flush=True)
