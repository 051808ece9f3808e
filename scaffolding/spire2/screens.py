"""How the made-up game is written: generators that yield screens and are sent back the choice."""

from dataclasses import dataclass, field


class Refused(Exception):
    """The mod answers with the status "error", and the game is unchanged."""


@dataclass
class Screen:
    """`actions` maps each legal action to a check, which takes the posted body and returns what was
    chosen or raises `Refused`. The generator is then sent the action's name and that value."""

    state: dict
    actions: dict = field(default_factory=dict)
    passing: bool = False  # The game moves on by itself, without any action.
    refusal: str = "That screen is not open."


def argument(body, name, kind):
    if name not in body:
        raise Refused(f"Missing '{name}'")
    if type(body[name]) is not kind:
        raise TypeError(f"{name} must be {kind.__name__}: {body}")
    return body[name]


def index_in(items, name="index", allowed=lambda item: True):
    def check(body):
        index = argument(body, name, int)
        if not 0 <= index < len(items):
            raise Refused(f"Index {index} is out of range.")
        if not allowed(items[index]):
            raise Refused(f"Number {index} cannot be chosen.")
        return index

    return check


def button(enabled=True):
    def check(body):
        if not enabled:
            raise Refused("That button is not enabled.")

    return check


def numbered(items):
    return [{"index": index, **item} for index, item in enumerate(items)]


def menu(name, options, disabled=(), **more):
    """The main menu lists its options as words, and the others as objects."""

    def check(body):
        option = str(body.get("option", "")).strip().lower()
        if option not in map(str.lower, options) or option in map(str.lower, disabled):
            raise Refused(f"Option '{option}' is not available.")
        if option in ("confirm", "embark") and str(body.get("seed") or "").strip():
            raise Refused("A standard run takes no seed, and none was started.")
        return option

    listed = [o if name == "main" else {"name": o, "enabled": o not in disabled} for o in options]
    state = {"state_type": "menu", "menu_screen": name, "message": "A menu.", **more}
    return Screen(state | ({"options": listed} if listed else {}), {"menu_select": check})
