"""The rooms and map of the made-up game. Every path through an act meets the same rooms."""

from functools import partial

from scaffolding.spire2 import content
from scaffolding.spire2.content import CARD_REWARD, CARDS, RELICS
from scaffolding.spire2.fight import Fight
from scaffolding.spire2.screens import Refused, argument, button, index_in, numbered


def _event(run, name, options, *, ancient=False, dialogue=False, event_id=None):
    """`options` maps each title to its text, which is None if the option is locked."""
    listed = [
        {"title": title, "description": "You lack the means." if text is None else text}
        | {"is_locked": text is None, "is_proceed": title == "Proceed", "was_chosen": False}
        | ({"relic_name": title, "relic_description": text} if title in RELICS else {})
        | {"keywords": content.keywords(text or "")}
        for title, text in options.items()
    ]
    body = {"event_id": event_id or content.identifier(name), "event_name": name, "body": None}
    body |= {"is_ancient": ancient, "in_dialogue": dialogue, "options": numbered(listed)}
    if not dialogue:
        yield run.passing("event", body | {"options": []})
    _, index = yield run.screen(
        "event",
        body,
        choose_event_option=index_in(listed, allowed=lambda option: not option["is_locked"]),
        advance_dialogue=button(dialogue),
    )
    return index


def ancient(run):
    page = partial(_event, run, "Grandmother Moss", ancient=True)
    for _ in range(2):
        yield from page({}, dialogue=True)
    offers = ["Twine Parcel", "Plump Purse", "Abacus Bead"]
    name = offers[(yield from page({name: RELICS[name] for name in offers}))]
    run.relics += [name] * (name not in run.relics)
    run.gold += 100 * (name == "Plump Purse")
    if name == "Twine Parcel":
        yield from run.choose_bundle([["Burnish", "Peruse"], ["Comet Toss", "Hiccup"]])
    yield from page({"Proceed": ""})


def event(run):
    options = {
        "Stir the Vat": "Transform 2 cards.",
        "Pay the Dyer": None,
        "Dip a Card": "Enchant a card.",
        "Search the Shelves": "Lose 5 HP. Find some things.",
        "Drink It All": "Lose 999 HP.",
    }
    index = yield from _event(run, "Dyer's Yard", options)
    if index == 0:
        prompt = "Pick 2 cards to Transform."
        yield from run.change_deck("transform", prompt, lambda card: [CARDS["Windmill"]], 2)
    elif index == 2:
        prompt = "Pick a card to Enchant."
        yield from run.change_deck("NDeckEnchantSelectScreen", prompt, lambda card: [card])
    else:
        run.hurt(5 if index == 3 else 999)
        found = [("special_card", "Burnish"), ("card_removal", None), ("potion", "Spare Breath")]
        yield from run.rewards(found, closes_when_empty=True)
    yield from _event(run, "Dyer's Yard", {"Proceed": ""})


def ending(run):
    """The real game ends a won run with this event, and then sets the player's HP to 0."""
    yield from _event(run, "Roof Garden", {"Proceed": ""}, event_id="THE_ARCHITECT")
    run.won = True
    run.hurt(run.hp)


def fight(kind, names, loot, run):
    yield from Fight(run, kind, names).play()
    if loot:
        yield from run.rewards([("gold", 20), *loot, ("card", CARD_REWARD)])
    if loot and kind == "boss":
        yield from run.choose_relic(["Velvet Anvil", "Paper Crown"])


def rest(run):
    options = [
        {"id": "HEAL", "name": "Rest", "description": "Heal 21 HP.", "is_enabled": True},
        {"id": "SMITH", "name": "Smith", "description": "Upgrade a card.", "is_enabled": True},
        {"id": "WHITTLE", "name": "Whittle", "description": "Needs a knife.", "is_enabled": False},
    ]
    body = {"options": numbered(options), "can_proceed": False}
    opening = run.passing("rest_site", body)
    opening.refusal = "Rest site room is not open"
    yield opening
    done = False
    while not done:
        check = index_in(options, allowed=lambda option: option["is_enabled"])
        _, index = yield run.screen("rest_site", body, choose_rest_option=check)
        run.heal(21 * (index == 0))
        done = index == 0 or (
            yield from run.change_deck(
                "upgrade", "Pick a card to Upgrade.", lambda card: [card.upgrade()], can_close=True
            )
        )
    yield run.passing("rest_site", {"options": [], "can_proceed": False})
    yield run.screen("rest_site", {"options": [], "can_proceed": True}, proceed=button())


def _ware(run, category, name, price, sold):
    item = {"category": category, "price": price, "is_stocked": not sold}
    item |= {"can_afford": run.gold >= price} | ({"on_sale": price < 40} if name in CARDS else {})
    if sold or not name:
        return item
    shown = CARDS[name].shown() if category == "card" else getattr(content, category)(name)
    fields = {
        f"{category}_{k}": v for k, v in shown.items() if k not in ("keywords", "is_upgraded")
    }
    return item | fields | {"keywords": shown["keywords"]}


def _store(run, kind, wrap, wares):
    """The mod opens the shelves on every read, so `can_proceed` is false though `proceed` works."""
    yield run.passing(kind, wrap({"items": [], "can_proceed": False, "error": "Not ready yet."}))
    sold = set()
    while True:
        items = numbered(_ware(run, *ware, i in sold) for i, ware in enumerate(wares))
        check = index_in(items, allowed=lambda item: item["is_stocked"] and item["can_afford"])
        body = wrap({"items": items, "can_proceed": False})
        _, index = yield run.screen(kind, body, shop_purchase=check, proceed=button())
        if index is None:
            return
        category, name, price = wares[index]
        if category == "potion" and not run.take_potion(name):
            continue
        if category == "card_removal" and not (yield from run.remove_card()):
            continue
        run.deck += [CARDS[name]] if category == "card" else []
        run.relics += [name] if category == "relic" else []
        run.gold -= price
        sold.add(index)


def shop(run):
    wares = [("card", "Limber Up", 30), ("card", "Comet Toss", 60), ("relic", "Tin Whistle", 50)]
    wares += [("relic", "Paper Crown", 900), ("potion", "Barley Tea", 20), ("card_removal", "", 50)]
    return _store(run, "shop", lambda body: body, wares)


def fake_merchant(run):
    about = {"event_id": "FAKE_MERCHANT", "event_name": "Shifty Pedlar", "started_fight": False}
    wares = [("relic", "Wooden Nickel", 10), ("relic", "Velvet Anvil", 900)]
    return _store(run, "fake_merchant", lambda body: about | {"shop": body}, wares)


def beaten_merchant(run):
    yield from Fight(run, "monster", ["Mudlark"]).play()
    about = {"event_id": "FAKE_MERCHANT", "event_name": "Shifty Pedlar", "started_fight": True}
    body = about | {"shop": {"items": [], "can_proceed": True}, "message": "He has fled."}
    yield run.screen("fake_merchant", body, proceed=button())


def treasure(run):
    yield run.passing("treasure", {"message": "Treasure room loading..."})
    run.gold += 25
    yield run.passing("treasure", {"message": "Opening chest..."})
    yield run.passing("treasure", {"can_proceed": False})
    relics = numbered([content.relic("Tin Whistle") | {"rarity": "Common"}])
    body = {"relics": relics, "can_proceed": True}
    _, index = yield run.screen(
        "treasure", body, claim_treasure_relic=index_in(relics), proceed=button()
    )
    if index is not None:
        yield run.passing("treasure", {"relics": [], "can_proceed": False})
        run.relics.append("Tin Whistle")
        yield run.screen("treasure", {"can_proceed": True}, proceed=button())


def sphere(run):
    yield from _event(run, "Cloudy Globe", {"Peer In": "Look twice."})
    cells = [(x, y) for y in range(4) for x in range(5)]
    hidden, tool, looks = set(cells) - {(0, 0)}, "big", 2
    prize = {"item_type": "CrystalSphereGold", "is_good": True}
    under = {(1, 1), (2, 1)}

    def check_tool(body):
        if argument(body, "tool", str) not in ("big", "small") or not looks:
            raise Refused("No such tool is available.")
        return body["tool"]

    def check_cell(body):
        cell = argument(body, "x", int), argument(body, "y", int)
        if cell not in hidden or not looks:
            raise Refused("That cell cannot be clicked.")
        return cell

    while True:
        body = {
            "instructions_title": "Peering",
            "instructions_description": "Uncover all of a thing to win it.",
            "grid_width": 5,
            "grid_height": 4,
            "cells": [
                {"x": x, "y": y, "is_hidden": (x, y) in hidden, "is_clickable": (x, y) in hidden}
                | {"is_highlighted": False, "is_hovered": False}
                | (prize if (x, y) in under - hidden else {})
                for x, y in cells
            ],
            "clickable_cells": [{"x": x, "y": y} for x, y in cells if (x, y) in hidden],
            "revealed_items": [prize | {"x": 1, "y": 1, "width": 2, "height": 1}]
            * bool(under - hidden),
            "tool": tool,
            "can_use_big_tool": looks > 0,
            "can_use_small_tool": looks > 0,
            "divinations_left_text": f"{looks} looks remain",
            "can_proceed": not looks,
        }
        action, chosen = yield run.screen(
            "crystal_sphere",
            body,
            crystal_sphere_set_tool=check_tool,
            crystal_sphere_click_cell=check_cell,
            crystal_sphere_proceed=button(not looks),
        )
        if action == "crystal_sphere_proceed":
            return
        if action == "crystal_sphere_set_tool":
            tool = chosen
            continue
        reach = tool == "big"
        hidden -= {(x, y) for x, y in cells if max(abs(x - chosen[0]), abs(y - chosen[1])) <= reach}
        looks -= 1
        if not looks and not under & hidden:
            yield from run.rewards([("gold", 30)], closes_when_empty=True)


def _fight(kind, names, *loot):
    return kind.title(), partial(fight, kind, names, loot)


# Each room has its type on the map, and its generator.
ROOMS = {
    "ancient": ("Ancient", ancient),
    "monster": _fight("monster", ["Mudlark", "Mudlark", "Gutter Newt"], ("potion", "Muse Syrup")),
    "elite": _fight("elite", ["Brass Heron"], ("relic", "Abacus Bead"), ("potion", "Barley Tea")),
    "deadly": _fight("monster", ["Doom Ox"]),
    "event": ("Unknown", event),
    "sphere": ("Unknown", sphere),
    "fake_merchant": ("Unknown", fake_merchant),
    "beaten_merchant": ("Unknown", beaten_merchant),
    "shop": ("Shop", shop),
    "rest": ("RestSite", rest),
    "treasure": ("Treasure", treasure),
    "Old Kettle": _fight("boss", ["Old Kettle"], ("potion", "Barley Tea")),
    "Moth Regina": _fight("boss", ["Moth Regina"], ("potion", "Pepper Flask")),
    "Chalk Titan": _fight("boss", ["Chalk Titan"]),
    "Last Lamplighter": _fight("boss", ["Last Lamplighter"]),
}
ACTS = [
    ["ancient", "monster", "event", "shop", "elite", "treasure", "rest", "Old Kettle"],
    ["ancient", "sphere", "fake_merchant", "beaten_merchant", "rest", "Moth Regina"],
    ["ancient", "rest", "Chalk Titan", "Last Lamplighter"],
]


def travel(run):
    """Shows the map until the run has entered the next room of its act."""
    rooms = run.acts[run.act - 1]
    types = [ROOMS[name][0] for name in rooms]
    columns = [[3] if row == 0 or kind == "Boss" else [1, 4] for row, kind in enumerate(types)]
    columns.append([])

    def point(col, row):
        return {"col": col, "row": row, "type": types[row]}

    def boss(row):
        return {"id": f"{content.identifier(rooms[row])}_BOSS", "name": rooms[row]}

    row = len(run.path)
    onward = [point(col, row + 1) for col in columns[row + 1]]
    options = [point(col, row) | ({"leads_to": onward} if onward else {}) for col in columns[row]]
    visited = [point(col, row) for row, col in enumerate(run.path)]
    bosses = [{"col": 3, "row": r} | boss(r) for r, kind in enumerate(types) if kind == "Boss"]
    bosses = bosses or [{"col": 3, "row": len(rooms)}]
    body = {"current_position": visited[-1]} if visited else {}
    body |= {"visited": visited, "next_options": numbered(options)}
    body |= {"boss": bosses[0], "bosses": bosses}
    body["nodes"] = [
        point(col, r)
        | {"children": [[child, r + 1] for child in columns[r + 1]]}
        | (boss(r) if kind == "Boss" else {})
        for r, kind in enumerate(types)
        for col in columns[r]
    ]
    _, index = yield run.screen("map", body, choose_map_node=index_in(options))
    others = numbered(options[:index] + options[index + 1 :])
    yield run.passing("map", body | {"next_options": others})
    run.path.append(options[index]["col"])
    run.floor += 1
