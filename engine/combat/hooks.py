"""Which hooks anything in a fight overrides.

Most hooks are overridden by a few relics, powers or cards only. `Game.hooks` has the names of those
in use, so code that runs often writes `if "on_draw" in game.hooks:` around its loop over listeners.
Such a check only saves time: the set may hold more names than it needs, and never holds fewer.
"""


def overridden(kind: type) -> frozenset[str]:
    """The methods and class attributes that a class has in place of those of a base."""
    inherited: set[str] = set()
    replaced: set[str] = set()
    for base in reversed(kind.__mro__):
        replaced |= inherited.intersection(vars(base))
        inherited.update(vars(base))
    return frozenset(name for name in replaced if not name.startswith("_"))
