"""Copying a game.

Everything that changes during a run is a `Stateful`, a `Flat`, or a list, deque, set or dict.
A deferred step is a bound method or a `partial`, never a closure, so that it can be rebound to
the copy. Anything else (frozen facts, classes, functions, tuples outside a queue) is immutable
and is shared.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from types import MethodType
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

T = TypeVar("T")
Seen = dict[Any, Any]  # The copy of each part so far. A list or a dict is keyed by its id.


class Stateful:
    """A mutable part of a game, which may refer to other parts."""

    def __init_subclass__(cls) -> None:
        _COPIERS[cls] = _copy_stateful


class Flat(msgspec.Struct, eq=False, gc=False):
    """A mutable part of a game whose fields are all immutable, which makes it quick to copy."""

    def __init_subclass__(cls) -> None:
        _COPIERS[cls] = _copy_flat


if TYPE_CHECKING:

    def duplicate(value: T) -> T: ...

else:
    duplicate = Flat.__copy__  # What `copy.copy` would call, after a slow search.


def clone(value: T) -> T:
    copy: T = _copy(value, {})
    return copy


def _copy(value: Any, seen: Seen) -> Any:
    copier = _COPIERS.get(type(value))
    return copier(value, seen) if copier else value


def _copy_stateful(value: Stateful, seen: Seen) -> Any:
    if value in seen:
        return seen[value]
    copy = seen[value] = _new(type(value))
    # Python reads attributes faster from an object whose `__dict__` has never been touched.
    for name, item in value.__dict__.items():
        if type(item) in _COPIERS:  # This is `_copy`, written out to save a call.
            setattr(copy, name, _COPIERS[type(item)](item, seen))
        else:
            setattr(copy, name, item)
    return copy


def _copy_flat(value: Flat, seen: Seen) -> Any:
    return seen.setdefault(value, duplicate(value))


def _copy_list(value: list[Any], seen: Seen) -> Any:
    copy: list[Any] = []
    known = seen.setdefault(id(value), copy)
    if value and known is copy:
        # A list holds one kind of thing, so its first item says how all are copied.
        copier = _COPIERS.get(type(value[0]))
        if copier is _copy_flat:
            copy += map(seen.setdefault, value, map(duplicate, value))
        elif copier is _copy_stateful:
            for item in value:
                copy.append(_copy_stateful(item, seen))
        elif type(value[0]) is str:
            copy += value
        else:
            for item in value:
                copy.append(_copy(item, seen))
    return known


def _copy_dict(value: dict[Any, Any], seen: Seen) -> Any:
    copy: dict[Any, Any] = {}
    known = seen.setdefault(id(value), copy)
    if known is copy:
        for key, item in value.items():
            copy[key] = _copy(item, seen)
    return known


def _copy_deque(value: deque[Any], seen: Seen) -> deque[Any]:
    copy: deque[Any] = deque()
    for item in value:
        if isinstance(item, tuple):  # A queued action and its arguments.
            action, args = item
            copy.append((_copy(action, seen), tuple([_copy(arg, seen) for arg in args])))
        else:
            copy.append(_copy(item, seen))
    return copy


def _copy_partial(value: partial[Any], seen: Seen) -> partial[Any]:
    arguments = [_copy(item, seen) for item in value.args]
    return partial(_copy(value.func, seen), *arguments, **_copy_dict(value.keywords, seen))


_new = object.__new__

_COPIERS: dict[type, Callable[[Any, Seen], Any]] = {
    list: _copy_list,
    dict: _copy_dict,
    set: lambda value, seen: value.copy(),
    deque: _copy_deque,
    partial: _copy_partial,
    MethodType: lambda value, seen: MethodType(value.__func__, _copy(value.__self__, seen)),
}
