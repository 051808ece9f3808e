"""Reading a call's arguments: lenient where the intent is plain, and otherwise a refusal."""

import difflib
import math
from collections.abc import Callable
from typing import Any

import msgspec

from spire_mcp.server import limits
from spire_mcp.server.tools.refusal import Refusal, quoted
from spire_mcp.server.tools.tool import Kind, Param, Tool

_BLANKS = {"", "...", "…", ". . .", "<...>"}
# What models call a note's text when they mix up the tools that write.
_SIBLINGS = {"note", "notes", "memory", "summary", "text", "content", "value", "body"}


def check_size(arguments: dict[str, Any]) -> None:
    """Refuse what is too large or too odd to be logged."""
    level: list[Any] = [arguments]
    for _ in range(limits.ARGUMENT_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, (dict, list))
        ]
        if not level:
            break
    else:
        raise Refusal("The arguments are nested more than {n} deep.", n=limits.ARGUMENT_NESTING)
    try:
        size = len(msgspec.json.encode(arguments))
    except (TypeError, ValueError, OverflowError):
        raise Refusal("The arguments are not valid JSON text.") from None
    if size > limits.ARGUMENT_BYTES:
        raise Refusal("The arguments are over the limit of {n:,} bytes.", n=limits.ARGUMENT_BYTES)


def read_arguments(tool: Tool, given: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The arguments in their declared types, and the sibling name that a text came under."""
    arguments = {name: value for name, value in given.items() if value is not None}
    arguments.pop("ack", None)
    sibling = _adopt_sibling(tool, arguments) if tool.role == "write" else ""
    for name in arguments:
        if name not in tool.by_name:
            raise _unknown(tool, name)
    read = {}
    for param in tool.params:
        value = arguments.get(param.name)
        if value is not None and not _is_blank(value, param):
            read[param.name] = _convert(param, value)
        elif param.required and value is None:
            raise Refusal("{tool} needs the argument {name}.", tool=tool.name, name=param.name)
        elif param.required:
            raise Refusal("{name} is empty or a placeholder. Fill it in.", name=param.name)
    return read, sibling


def _adopt_sibling(tool: Tool, arguments: dict[str, Any]) -> str:
    missing = [p.name for p in tool.params if p.name in _SIBLINGS and p.name not in arguments]
    strays = [name for name in arguments if name in _SIBLINGS and name not in tool.by_name]
    if len(missing) != 1 or len(strays) != 1:
        return ""
    arguments[missing[0]] = arguments.pop(strays[0])
    return strays[0]


def _unknown(tool: Tool, name: str) -> Refusal:
    near = difflib.get_close_matches(name[:80], tool.by_name, 1, 0.4)
    return Refusal(
        "{tool} has no argument {name}. It takes {takes}.{hint}",
        tool=tool.name,
        name=quoted(name),
        takes=", ".join(tool.by_name) or "none",
        hint=f" Did you mean {near[0]}?" if near else "",
    )


def _is_blank(value: Any, param: Param) -> bool:
    if param.name == "notes" and value == "":  # A route needs no reasons.
        return False
    return value.strip() in _BLANKS if isinstance(value, str) else value == []


def _convert(param: Param, value: Any) -> Any:
    convert, wanted = _CONVERTERS[param.kind]
    try:
        return convert(value)
    except (ValueError, RecursionError):
        raise Refusal(
            "{name} must be {wanted}, not {value}.",
            name=param.name,
            wanted=wanted,
            value=quoted(value),
        ) from None


def _text(value: Any, limit: int = limits.TEXT_CHARS) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise ValueError
    if len(text := str(value)) > limit:
        raise ValueError
    return text


def _name(value: Any) -> str:
    return _text(value, limits.NAME_CHARS)


def _number(value: Any) -> float:
    number = float(_name(value).strip(" \u00a0[]\"'"))
    if not math.isfinite(number) or abs(number) > 1e9:
        raise ValueError
    return number


def _integer(value: Any) -> int:
    if not (number := _number(value)).is_integer():
        raise ValueError
    return int(number)


def _probability(value: Any) -> float:
    percent = isinstance(value, str) and value.strip().endswith("%")
    number = _number(value.strip()[:-1]) / 100 if percent else _number(value)
    if not 0 <= number <= 1:
        raise ValueError
    return number


def _list(value: Any) -> list[Any]:
    if isinstance(value, str) and value.lstrip().startswith(('["', "[{", "[]")):
        value = msgspec.json.decode(value)  # Some models encode a list twice.
    items = value if isinstance(value, list) else [value]
    if len(items) > limits.LIST_ITEMS:
        raise ValueError
    return items


def _actions(value: Any) -> list[tuple[str, dict[str, Any]]]:
    actions = []
    for item in _list(value):
        if not isinstance(item, dict) or not item.keys() <= {"tool", "arguments"}:
            raise ValueError
        if not isinstance(arguments := item.get("arguments") or {}, dict):
            raise ValueError
        actions.append((_name(item.get("tool")), arguments))
    return actions


_CONVERTERS: dict[Kind, tuple[Callable[[Any], Any], str]] = {
    "name": (_name, f"text of at most {limits.NAME_CHARS} characters"),
    "text": (_text, f"text of at most {limits.TEXT_CHARS:,} characters"),
    "integer": (_integer, "a whole number"),
    "probability": (_probability, "a number from 0 to 1"),
    "names": (
        lambda value: [_name(item) for item in _list(value)],
        f"a list of at most {limits.LIST_ITEMS} names",
    ),
    "actions": (
        _actions,
        f'a list of at most {limits.LIST_ITEMS} objects, each with only "tool" and "arguments"',
    ),
}
