"""Reads tool calls that a model wrote as text instead of making them."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

Schemas = Mapping[str, Mapping[str, Any]]  # each tool's JSON Schema, by name
Written = tuple[str, dict[str, Any]]  # a tool and its arguments

MAX_CHARS = 40_000  # Only the end of a longer text is read.
MAX_CANDIDATES = 300
MAX_NESTING = 12

_NAME_KEYS = ("name", "tool", "tool_name", "function", "action", "recipient_name")
_ARGUMENT_KEYS = ("arguments", "args", "parameters", "params", "input", "action_input")
_WORDS = {"true": True, "false": False, "null": None}

_START = re.compile(r"\b(\w+) ?\(|\{")
# A string that is never closed is still one token, so that no text is scanned twice.
_TOKEN = re.compile(r""""(?:[^"\\]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|[][(){}]""", re.DOTALL)
_KEY_VALUE = re.compile(r"^[-*\t `]*+(\w++)[*`]*+ *+[:=][*`]*+ *+(.+)$", re.MULTILINE)
# A line of prose or a second thought between two calls: the later one opens a new draft.
_NEW_DRAFT = re.compile(
    r"\n[^\n]*?[^\W\d]{2} [^\W\d][^\n]*\n|\b(?:wait|actually|instead|alternatively|or)\b", re.I
)


@dataclass
class _Found:
    start: int
    end: int
    calls: list[Written]


def recover_calls(
    text: str, reasoning: str, schemas: Schemas, expected: Sequence[str]
) -> list[Written]:
    """The calls in `text` or, if that is blank, in the last draft of `reasoning`.

    `expected` names the tools that fit the moment. Arguments without a tool's name are matched
    against those alone.
    """
    visible = bool(text.strip())
    source = (text if visible else reasoning)[-MAX_CHARS:]
    found = list(_find(source, schemas, expected))
    if not visible:
        found = _last_draft(source, found)
    calls = [call for each in found for call in each.calls]
    if not calls and len(expected) == 1:
        return _from_lines(source, expected[0], schemas[expected[0]])
    return calls


def _find(source: str, schemas: Schemas, expected: Sequence[str]) -> Iterator[_Found]:
    starts = (m for m in _START.finditer(source) if m[1] is None or m[1] in schemas)
    read_to = 0
    for start in islice(starts, MAX_CANDIDATES):
        if start.start() < read_to or not (end := _closing(source, start.end() - 1)):
            continue
        try:
            if tool := start[1]:
                calls = _from_notation(tool, source[start.end() - 1 : end], schemas[tool])
            else:
                calls = _from_object(_parse(source[start.start() : end]), schemas, expected)
        except (ValueError, SyntaxError, RecursionError, MemoryError):
            continue
        if calls:
            read_to = end
            yield _Found(start.start(), end, calls)


def _closing(source: str, opening: int) -> int | None:
    """The position just after the bracket that closes the one at `opening`."""
    depth = 0
    for token in _TOKEN.finditer(source, opening):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0:
            return token.end()
        if depth > MAX_NESTING:
            break
    return None


def _last_draft(source: str, found: list[_Found]) -> list[_Found]:
    for i in range(len(found) - 1, 0, -1):
        if _NEW_DRAFT.search(source, found[i - 1].end, found[i].start):
            return found[i:]
    return found


def _from_notation(tool: str, brackets: str, schema: Mapping[str, Any]) -> list[Written]:
    call = _expression(f"call{brackets}")
    if not isinstance(call, ast.Call):
        return []
    by_position = [_value(argument) for argument in call.args]
    by_name = {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
    if len(by_position) == 1 and isinstance(by_position[0], dict):
        return [(tool, by_position[0] | by_name)]
    if by_position == ["..."] and not by_name:  # `tool(...)` mentions a tool; it is not a call.
        return []
    names = list(schema.get("properties", ()))[: len(by_position)]
    return [(tool, dict(zip(names, by_position, strict=True)) | by_name)]


def _from_object(value: Any, schemas: Schemas, expected: Sequence[str]) -> list[Written]:
    """Wrappers such as `{"tool_calls": [...]}` give nothing: the search goes on inside them."""
    if not isinstance(value, dict) or not value:
        return []
    for key in _NAME_KEYS:
        tool = str(value.get(key)).removeprefix("functions.")
        if tool in schemas:
            rest = {k: v for k, v in value.items() if k not in (key, "type", "id")}
            arguments = next((value[k] for k in _ARGUMENT_KEYS if k in value), rest) or {}
            arguments = _parse(arguments) if isinstance(arguments, str) else arguments
            return [(tool, arguments)] if isinstance(arguments, dict) else []
    if all(key in schemas and isinstance(inner, dict) for key, inner in value.items()):
        return list(value.items())
    fitting = [tool for tool in expected if _fits(value, schemas[tool])]
    return [(fitting[0], value)] if len(fitting) == 1 else []


def _from_lines(source: str, tool: str, schema: Mapping[str, Any]) -> list[Written]:
    known = schema.get("properties", {})
    arguments = {
        key.lower(): value.strip().rstrip(",").strip("\"'` ")
        for key, value in _KEY_VALUE.findall(source)
        if key.lower() in known
    }
    return [(tool, arguments)] if arguments and _fits(arguments, schema) else []


def _fits(arguments: Mapping[str, Any], schema: Mapping[str, Any]) -> bool:
    return set(schema.get("required", ())) <= set(arguments) <= set(schema.get("properties", ()))


def _parse(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except ValueError:
        return _value(_expression(text))


def _expression(text: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):  # Python warns of odd escapes in strings.
        return ast.parse(text, mode="eval").body


def _value(node: ast.expr | None) -> Any:
    """A literal in Python's or JavaScript's spelling. Nothing is ever evaluated."""
    match node:
        case ast.Constant(value=str() | int() | float() | None):
            return node.value
        case ast.Constant(value=value) if value is ...:
            return "..."
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(n) | float(n))):
            return -n
        case ast.Name(id=word):
            return _WORDS.get(word, word)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_value(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {str(_value(k)): _value(v) for k, v in zip(keys, values, strict=True)}
    raise ValueError("not a literal")
