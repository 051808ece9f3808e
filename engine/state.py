"""Copying a game.

Everything that changes during a run is a `Stateful`, a `Flat`, or a list, deque, set or dict.
A deferred step is a bound method or a `partial`, never a closure, so that it can be rebound to
the copy. Anything else (tuples, frozen facts, classes, functions) is immutable and is shared.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from types import MethodType
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
Seen = dict[int, Any]


class Stateful:
    """A mutable part of a game, which may refer to other parts."""

    def __init_subclass__(cls) -> None:
        _COPIERS[cls] = _copy_stateful


class Flat(msgspec.Struct, eq=False, gc=False):
    """A mutable part of a game whose fields are all immutable, which makes it quick to copy."""

    def __init_subclass__(cls) -> None:
        _COPIERS[cls] = _copy_flat


def clone(value: T) -> T:
    copy: T = _copy(value, {})
    return copy


def _copy(value: Any, seen: Seen) -> Any:
    copier = _COPIERS.get(type(value))
    if copier is None:
        return value
    known = seen.get(id(value))
    return copier(value, seen) if known is None else known


def _copy_stateful(value: Stateful, seen: Seen) -> Stateful:
    copy = seen[id(value)] = object.__new__(type(value))
    copy.__dict__ = _copy_dict(value.__dict__, seen)
    return copy


def _copy_flat(value: Any, seen: Seen) -> Any:
    copy = seen[id(value)] = value.__copy__()
    return copy


def _copy_dict(value: dict[Any, Any], seen: Seen) -> dict[Any, Any]:
    copy = seen[id(value)] = value.copy()
    for key, item in value.items():
        if type(item) in _COPIERS:  # This is `_copy`, written out to save a call.
            known = seen.get(id(item))
            copy[key] = _COPIERS[type(item)](item, seen) if known is None else known
    return copy


def _copy_list(value: list[Any], seen: Seen) -> list[Any]:
    copy = seen[id(value)] = value.copy()
    # Lists hold one kind of thing, so a list of names needs no closer look.
    if value and type(value[0]) is not str:
        copy[:] = [_copy(item, seen) for item in value]
    return copy


def _copy_partial(value: partial[Any], seen: Seen) -> partial[Any]:
    arguments = [_copy(item, seen) for item in value.args]
    return partial(_copy(value.func, seen), *arguments, **_copy_dict(value.keywords, seen))


_COPIERS: dict[type, Callable[[Any, Seen], Any]] = {
    list: _copy_list,
    dict: _copy_dict,
    set: lambda value, seen: value.copy(),
    deque: lambda value, seen: deque([_copy(item, seen) for item in value]),
    partial: _copy_partial,
    MethodType: lambda value, seen: MethodType(value.__func__, _copy(value.__self__, seen)),
}
