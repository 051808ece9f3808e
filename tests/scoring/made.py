"""Logs and `.run` files written by hand, so that a test knows every figure in them."""

import json

import msgspec

from spire_mcp.records import bank
from spire_mcp.records import effects as fx
from spire_mcp.records import transcript as said
from spire_mcp.records.cohorts.cohort import MANIFEST, Manifest
from spire_mcp.records.entries import VERSION, Call, Header, Place, RunKey, Step
from spire_mcp.records.log import SUFFIX
from spire_mcp.records.observation import Intent
from spire_mcp.records.settings import validate
from spire_mcp.records.summary import Summary

EMPTY = bank.digest({})
SETTINGS = validate({"memory": "none", "reskin": "none"}).for_log()
del SETTINGS["seeds"]


def lines(*records):
    return msgspec.json.Encoder().encode_lines(records)


def append(path, *records):
    with path.open("ab") as file:
        file.write(lines(*records))


def ending(floor, acts=None, outcome="died", score=0, banks=(EMPTY, EMPTY), **fields):
    acts = (floor > 16) + (floor > 33) + (floor > 51) + (floor > 56) if acts is None else acts
    fields = {"seconds": 1, "calls": 10, "bank_chars": 0} | fields
    before, after = banks
    return Summary(
        outcome=outcome,
        floor=floor,
        acts=acts,
        score=score,
        bank_before=before,
        bank_after=after,
        **fields,
    )


def write_log(folder, key, *records, seed=None, about=None, player="tester", name=None, **settings):
    key = RunKey(1, key) if isinstance(key, int) else RunKey(*key)
    header = Header(
        version=VERSION,
        rules=1,
        package="0",
        cohort=name or folder.name,
        key=key,
        seed=seed or f"SEED{key.episode}",
        player=player,
        settings=SETTINGS | settings,
        started=1000 * key.attempt + key.episode,
        about=about or {},
    )
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{key}{SUFFIX}"
    path.write_bytes(lines(header, *records))
    return path


def write_cohort(folder, floors, **settings):
    return [write_log(folder, n, ending(floor), **settings) for n, floor in enumerate(floors, 1)]


def plan(folder, runs):
    manifest = Manifest(VERSION, folder.name, {}, SETTINGS, runs)
    (folder / MANIFEST).write_bytes(msgspec.json.encode(manifest))


def write_transcript(log, *records):
    path = log.with_name(log.name.replace(".game.", ".transcript."))
    path.write_bytes(lines(said.Header(version=said.VERSION, run="run"), *records))
    return path


def response(floor=0, cost=0.01, model="m-1", usage=None, **fields):
    usage = usage or said.Usage(input=1000, cached=400, output=100, thinking=60)
    return said.Response(floor=floor, model=model, usage=usage, cost=cost, **{"batch": ""} | fields)


def outcome(**errors):
    errors = said.ToolErrors(**errors)
    return said.Outcome(batch="", results=[], errors=errors, advanced=True, phase="play", step=0)


def call(*effects, **fields):
    fields = {"tool": "skip", "text": "Done."} | fields
    return Call(seconds=0, place=Place(), steps=[Step("wait", list(effects))], **fields)


def enter(floor, room="monster", act=None, **changed):
    act = act or 1 + (floor > 17) + (floor > 34)
    changed = {"floor": floor, "act": act, "room": room} | changed
    return call(fx.FloorEntered(floor, act, room), changed=changed)


def position(hp=50, block=0, energy=3, hand=(), enemy_hp=40, incoming=0):
    intent = Intent("ATTACK", incoming) if incoming else Intent("BUFF")
    return fx.Position(
        hp, block, energy, tuple(hand), (fx.Standing("Cultist", enemy_hp, 0, intent),)
    )


def write_run_file(path, floor=7, **fields):
    values = {
        "character_chosen": "IRONCLAD",
        "floor_reached": floor,
        "victory": False,
        "ascension_level": 20,
        "is_ascension_mode": True,
        "play_id": path.stem,
        "seed_played": "34",
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(values | fields, indent=1), encoding="utf-8")
    return path


def write_trials(folder, trials, reference, weight=1, instances="", **settings):
    """A cohort of the second game, which has a score and no floors."""
    about = {"reference_score": str(reference), "weight": str(weight), "instances": instances}
    settings |= {"game": f"learn2play:{folder.name}", "trials": len(trials)}
    for trial, scores in enumerate(trials, 1):
        for episode, score in enumerate(scores, 1):
            records = call(tool="act", text=f"You score {score}."), ending(0, score=score)
            key, episodes = (trial, episode), len(trials[0])
            write_log(folder, key, *records, seed="1", about=about, episodes=episodes, **settings)
