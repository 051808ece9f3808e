"""Reads a command line as the mod does, and words refusals as the mod does."""

import re
from collections.abc import Sequence

from spire_mcp.bridge import commands
from spire_mcp.bridge.commands import CLASS_NAMES, Character, Command
from spire_mcp.bridge.seeds import seed_number

PROCEED_WORDS = ("proceed", "confirm")
CANCEL_WORDS = ("skip", "cancel", "return", "leave")

_INTEGER = re.compile(r"[+-]?[0-9]{1,10}")
_CHARACTERS: dict[str, Character] = {
    word: character for character, name in CLASS_NAMES.items() for word in (character, name.lower())
}


class ModRefusal(Exception):
    """A command that the mod turns down."""

    def message(self, line: str) -> str:
        """The text of the mod's error, given the command in lower case with single spaces."""
        return str(self)


class MissingArgument(ModRefusal):
    def message(self, line: str) -> str:
        return f'Argument missing in command "{line}". {self}'.rstrip()


class InvalidArgument(ModRefusal):
    def message(self, line: str) -> str:
        return f'Invalid argument {self} in command "{line}".'


class OutOfBounds(ModRefusal):
    def message(self, line: str) -> str:
        return f'Index {self} out of bounds in command "{line}"'


def argument(words: Sequence[str], position: int) -> str:
    if position >= len(words):
        raise MissingArgument
    return words[position]


def integer(word: str) -> int:
    if not (_INTEGER.fullmatch(word) and -(2**31) <= int(word) < 2**31):
        raise InvalidArgument(word)
    return int(word)


def frames(word: str) -> int:
    if (count := integer(word)) < 0:
        raise OutOfBounds(word)
    return count


def parse(words: Sequence[str], choices: Sequence[str], default_seed: int) -> Command:
    """The command that these lower-case words mean on a screen that offers `choices`."""
    match words:
        case ["play", card, target] if target != "-1":
            return commands.Play((integer(card) or 10) - 1, integer(target))
        case ["play", *_]:
            return commands.Play((integer(argument(words, 1)) or 10) - 1)
        case ["end", *_]:
            return commands.End()
        case ["choose", *name]:
            return _choose(" ".join(name), choices)
        case ["potion", *_]:
            return _potion(words)
        case [verb, *_] if verb in PROCEED_WORDS:
            return commands.Proceed()
        case [verb, *_] if verb in CANCEL_WORDS:
            return commands.Cancel()
        case ["start", *_]:
            return _start(words, default_seed)
        case ["continue", *_]:
            return commands.Continue(_character(argument(words, 1)))
        case ["wait", *_]:
            return commands.Wait(frames(argument(words, 1)))
        case ["state", *_]:
            return commands.Look()
    raise ModRefusal("Command not recognized.")


def _choose(name: str, choices: Sequence[str]) -> commands.Choose:
    if not name:
        raise MissingArgument("A choice is required.")
    return commands.Choose(choices.index(name) if name in choices else integer(name))


def _potion(words: Sequence[str]) -> commands.UsePotion | commands.DiscardPotion:
    slot = argument(words, 2)
    if words[1] == "discard":
        return commands.DiscardPotion(integer(slot))
    if words[1] != "use":
        raise InvalidArgument(words[1])
    return commands.UsePotion(integer(slot), integer(words[3]) if len(words) > 3 else None)


def _character(word: str) -> Character:
    if word not in _CHARACTERS:
        raise InvalidArgument(word)
    return _CHARACTERS[word]


def _start(words: Sequence[str], default_seed: int) -> commands.Start:
    character = _character(argument(words, 1))
    ascension = integer(words[2]) if len(words) > 2 else 0
    try:
        seed = seed_number(words[3]) if len(words) > 3 else default_seed
    except ValueError:
        raise InvalidArgument(words[3].upper()) from None
    return commands.Start(character, ascension, seed)
