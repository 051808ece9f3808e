"""Every state that the real sequel is known to have sent, in its full view."""

import re
from collections import Counter
from functools import cache
from statistics import median

from scaffolding.spire2.replay import read_lines
from spire_mcp.games.spire2 import wire
from spire_mcp.games.spire2.names import SequelReskin
from spire_mcp.games.spire2.observer import Observer
from spire_mcp.games.spire2.things import Things
from spire_mcp.games.spire2.view import SequelView
from tests.needs import real_data

# These say what kind of thing something is, and any game would need them.
ORDINARY = {"Energy", "Rest", "Transform", "Upgrade", "Remove"}


def states_of(capture):
    """Its recorder trimmed each state, and in some captures kept the options apart."""
    before = capture["before"]
    options = [it | {"keywords": []} for it in capture["options"]]  # Their tips have no text.
    event = before.get("event") or {"options": options}
    player = {"relics": [], "potions": []} | before["player"]
    return [before | {"event": event, "player": player}, *filter(None, [capture.get("after")])]


@cache
def recordings():
    """The states of each trace, and of each captured event."""
    traces = [read_lines(path)[1:] for path in real_data("spire2/traces/*")]
    [events] = real_data("spire2/events.jsonl.xz")
    runs = [[line["raw_state"] for line in trace] for trace in traces]
    return runs + [states_of(capture) for capture in read_lines(events)]


@cache
def views(reskin):
    shown, skin = [], SequelReskin(reskin)
    for states in recordings():
        observer, last = Observer(things := Things()), None
        for state in states:
            if state != last:
                text = SequelView(skin, things).state(observer.observe(wire.decode(state)))
            shown.append((last := state, text))
    return shown


def needed(state):
    """What a player must be able to read in this state."""
    player, kind, battle = state["player"], state["state_type"], state.get("battle")
    body = state.get(kind) or {}
    if kind == "game_over":
        return
    yield f"HP {player['hp']}/{player['max_hp']}"
    yield f"Gold {player['gold']}"
    yield f"Floor {state['run']['floor']}"
    things = player["relics"] + player["potions"] + body.get("relics", []) + body.get("cards", [])
    if battle:
        yield f"energy {player['energy']}"
        yield from [f"Block {player['block']}"] * bool(player["block"])
        things += player["hand"] + player["status"]
        for pile in ("draw_pile", "discard_pile", "exhaust_pile"):
            yield from (card["name"] for card in player[pile])
        for enemy in battle["enemies"]:
            yield f"{enemy['name']}: HP {enemy['hp']}/{enemy['max_hp']}"
            yield from [f"Block {enemy['block']}"] * bool(enemy["block"])
            yield from (f"for {it['label']}" for it in enemy["intents"] if it["type"] == "Attack")
            things += enemy["status"]
    holders = Counter(thing["name"] for thing in things if "amount" in thing)
    for thing in things:
        yield thing["name"]
        # A buff or debuff is explained once, with the figure of one of those who have it.
        yield thing.get("description") if holders[thing["name"]] < 2 else None
        yield f"{thing['name']} {thing['amount']}" if thing.get("amount", 0) > 0 else None
        yield f"({thing['counter']})" if thing.get("counter") is not None else None
        if "cost" in thing and "Unplayable" not in thing["description"]:
            yield f"cost {thing['cost']}"
    yield from (body.get("event_name"), body.get("prompt"))
    for entry in body.get("options", []) + body.get("items", []):
        if entry.get("type") != "card":
            words = ("name", "title", "description", "price")
            yield from (str(value or "") for key, value in entry.items() if key.endswith(words))
        yield from (tip["description"] for tip in entry.get("keywords", []))
    yield from (f",{node['col']})" for node in body.get("next_options", []))
    yield body.get("boss", {}).get("name")


def letters(text):
    return re.sub(r"[\s.]", "", text.lower())


def test_nothing_that_a_player_needs_is_left_out():
    missing = {
        (state["state_type"], piece)
        for state, text in views("none")
        for shown in [letters(text)]
        for fact in filter(None, needed(state))
        for piece in re.split(r"\[\w+\.png\]", fact)  # Icons are put into words.
        if letters(piece) not in shown
    }
    assert len(views("none")) > 1700 and not missing


def test_views_are_short():
    # benchmarks/state_tokens.py counts tokens, which come to about one for 3 characters.
    assert median(len(text) for _, text in views("none")) < 3 * 500


def names_in(value, key=""):
    if isinstance(value, dict):
        return {name for key, each in value.items() for name in names_in(each, key)}
    if isinstance(value, list):
        return {name for each in value for name in names_in(each)}
    return {value.rstrip("+")} if value and key.endswith(("name", "character")) else set()


def test_no_real_name_is_shown_under_the_random_reskin():
    names = names_in(recordings()) - ORDINARY | {"Ironclad"}
    any_name = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b|\w\.png")
    lines = {line for _, text in views("random") for line in text.splitlines()}
    assert len(names) > 250
    assert not {name for line in lines for name in any_name.findall(line)}


def test_the_order_of_the_draw_pile_makes_no_difference():
    def view(state):
        things = Things()
        seen = Observer(things).observe(wire.decode(state))
        return seen, SequelView(SequelReskin("none"), things).state(seen)

    forked = [state for state, _ in views("none") if state["player"].get("draw_pile_ordered")]
    assert forked
    for state in forked[::10]:
        piles = {name: state["player"][name][::-1] for name in ("draw_pile", "draw_pile_ordered")}
        assert view(state | {"player": state["player"] | piles}) == view(state)
