"""Pronounceable nonsense, the same on every machine and Python version."""

from hashlib import sha256

_ONSETS = ("b", "d", "dr", "g", "gl", "k", "kr", "l", "m", "s", "sk", "t", "th", "v", "vr", "z")
_VOWELS = ("a", "e", "i", "o", "u")
# One of these in each word keeps it clear of real words.
_DIPHTHONGS = ("ae", "oa", "ui", "ao")
_CODAS = ("", "k", "l", "m", "n", "r", "th", "ld")


def number(*key: object) -> int:
    """A large number that depends on `key` alone."""
    return int.from_bytes(sha256(repr(key).encode()).digest())


def nonsense_word(*key: object) -> str:
    rest, swapped = divmod(number(*key), 2)
    first, second = (_VOWELS, _DIPHTHONGS) if swapped else (_DIPHTHONGS, _VOWELS)
    word = ""
    for choices in (_ONSETS, first, _ONSETS, second, _CODAS):
        rest, index = divmod(rest, len(choices))
        word += choices[index]
    return word.capitalize()


def nonsense_name(*key: object) -> str:
    """Two words, so that two of a mod's names all but never meet."""
    return f"{nonsense_word(*key, 1)} {nonsense_word(*key, 2)}"
