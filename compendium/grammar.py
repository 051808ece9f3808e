"""The little English grammar needed to put one name in the place of another."""

import re

_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_VOWEL_SOUND = re.compile(r"\W*(?!uni|use|one\b|eu)([aeiou]|hour|heir|hono)", re.IGNORECASE)


def plural(name: str) -> str:
    """Also a verb's third person. A name that is plural already stays as it is."""
    head, of, tail = name.partition(" of ")
    if head.endswith(("ss", "us", "x", "z", "ch", "sh")):
        head += "es"
    elif _CONSONANT_Y.search(head):
        head = head[:-1] + "ies"
    elif not head.endswith("s"):
        head += "s"
    return head + of + tail


def past(name: str) -> str:
    if _CONSONANT_Y.search(name):
        return name[:-1] + "ied"
    return name.removesuffix("e") + "ed"


def gerund(name: str) -> str:
    return name.removesuffix("e") + "ing"


def with_article(article: str, name: str) -> str:
    """`name` after "a" or "an", whichever fits, capitalised as `article` is."""
    return f"{article[0]}{'n' if _VOWEL_SOUND.match(name) else ''} {name}"
