"""Skill discovery: from a fight that went badly, through four gates, to a new skill."""

import math
import re
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from msgspec import Struct

from spire_mcp.clients.reference.answers import first_words, json_in, prompts_beside
from spire_mcp.clients.reference.bounded.moves import LoggedDecision
from spire_mcp.clients.reference.bounded.skills import Skill, Trigger
from spire_mcp.clients.reference.bounded.store import Episode, Fight, Store
from spire_mcp.clients.reference.experience import STORY_CHARS, room_for, written
from spire_mcp.clients.reference.run import ModelRun

MARGINS = {"fight": 0.10, "hard_fight": 0.15, "boss": 0.20}
LEAST_SAMPLES, RECENT_SAMPLES = 3, 10
FIGHTS_PER_RUN, TURNS_PER_FIGHT = 3, 3  # These bound the cost of a run's discovery.
RULE_WORDS = 80
RESAMPLES = 3
ACTIVE_PER_KIND = 15
STEP = 0.05  # of confidence


class Fault(Struct):
    turn: int
    instead: str


class Proposal(Struct):
    name: str = ""
    rule: str = ""  # empty if the critic declines
    faults: list[Fault] = []


class Verdicts(Struct):
    verdicts: list[str]


def excess_loss(fight: Fight, character: str, past: Iterable[Episode]) -> float | None:
    """The HP that it cost above the usual, as a share of the HP at its start; None if unknown."""
    earlier = [(episode.character, old) for episode in past for old in episode.fights]
    same_enemy = [old.loss for _, old in earlier if old.enemies == fight.enemies]
    alike = [
        old.loss
        for who, old in earlier
        if (who, old.act, old.kind) == (character, fight.act, fight.kind)
    ][-RECENT_SAMPLES:]
    usual = [
        middle(losses)
        for middle, losses in ((median, same_enemy), (fmean, alike))
        if len(losses) >= LEAST_SAMPLES
    ]
    return fight.loss - min(usual) if usual else None


def review(store: Store, episode: Episode, moves: Sequence[LoggedDecision]) -> None:
    """Count the skills' uses, and move or retire each learned one by how its fights went."""
    shown = {(name, move.decision.floor) for move in moves for name in move.decision.skills}
    for name, _ in sorted(shown):
        store.uses[name] = store.uses.get(name, 0) + 1
    for name, skill in list(store.learned.items()):
        fights = (fight for fight in episode.fights if (name, fight.floor) in shown)
        excesses = (excess_loss(f, episode.character, store.episodes.values()) for f in fights)
        if helped := [excess <= 0 for excess in excesses if excess is not None]:
            change = STEP * (2 * sum(helped) - len(helped))
            skill.confidence = round(min(max(skill.confidence + change, 0), 1), 2)
            skill.unimproved = 0 if any(helped) else skill.unimproved + 1
            if skill.unimproved >= 3 or (skill.confidence < 0.3 and store.uses[name] >= 10):
                _retire(store, name)


async def discover(
    run: ModelRun,
    store: Store,
    episode: Episode,
    moves: Sequence[LoggedDecision],
    seeds: list[Skill],
) -> None:
    past = store.episodes.values()
    excesses = [(excess_loss(f, episode.character, past) or 0, f) for f in episode.fights]
    worst = sorted((e for e in excesses if e[0] > MARGINS[e[1].kind]), key=lambda e: -e[0])
    for _, fight in worst[:FIGHTS_PER_RUN]:
        own = [move for move in moves if move.decision.turn and move.decision.floor == fight.floor]
        if skill := await _tested_skill(run, fight, own):
            skill.when.character = run.settings.character
            rules = (move.prompt[move.decision.rules_at :] for move in own)
            fixed = "\n".join([*run.system, *rules])
            admit(store, skill, seeds, fixed.splitlines())


async def _tested_skill(run: ModelRun, fight: Fight, moves: list[LoggedDecision]) -> Skill | None:
    said, name = prompts_beside(__file__), f"floor {fight.floor}"
    turns = "\n\n".join(
        said["turn"].format(
            turn=move.decision.turn,
            state=move.prompt[move.decision.state_at :],
            calls="\n".join(map(written, move.calls)),
        )
        for move in moves
    )
    question = said["critic"].format(
        turns=turns[-room_for(run, STORY_CHARS) :], lost=fight.lost, hp=fight.hp
    )
    proposal = json_in(await run.ask(f"critic, {name}", question), Proposal) or Proposal()
    openings = {move.decision.turn: move for move in reversed(moves)}
    faults = list({f.turn: f for f in proposal.faults if f.turn in openings}.values())
    faults = faults[:TURNS_PER_FIGHT]
    rule, title = " ".join(proposal.rule.split()), first_words(proposal.name, 8).strip()
    if not (faults and title and rule and rule == first_words(rule, RULE_WORDS)):
        return None
    cases: list[str] = []
    for fault in faults:
        move = openings[fault.turn]
        again = said["resample"].format(name=title, rule=rule, prompt=move.prompt)
        for sample in range(RESAMPLES):
            label = f"resample {sample + 1}, {name}, turn {fault.turn}"
            plan = await run.ask(label, again, "\n".join(run.system))
            case = said["case"].format(
                number=len(cases) + 1,
                calls="; ".join(map(written, move.calls)),
                instead=fault.instead,
                plan=plan[-2_000:],
            )
            cases.append(case)
    question = said["judge"].format(rule=rule, cases="\n\n".join(cases))
    judged = json_in(await run.ask(f"judge, {name}", question), Verdicts)
    verdicts = [verdict.strip().lower() for verdict in judged.verdicts] if judged else []
    enough = verdicts.count("hit") >= math.ceil(2 * len(cases) / 3)
    if len(verdicts) != len(cases) or "harmful" in verdicts or not enough:
        return None
    when = Trigger(screens=[fight.kind], enemies=fight.enemies)
    return Skill(title, rule, when, confidence=round(0.4 + STEP * len(faults), 2))


def admit(store: Store, skill: Skill, seeds: list[Skill], fixed: Iterable[str]) -> None:
    """The last gate: nothing is stored that the layers say already."""
    if skill.name not in store.learned:
        skills = [*seeds, *store.learned.values()]
        stored = [each.text for each in skills] + [guide.text for guide in store.guides.values()]
        if (
            any(skill.name == seed.name for seed in seeds)
            or any(_likeness(skill.text, line) >= 0.70 for line in fixed)
            or any(_likeness(skill.text, text) >= 0.85 for text in stored)
        ):
            return
        for old in store.learned.values():
            ours, theirs = skill.when.conditions(), old.when.conditions()
            if _likeness(skill.text, old.text) >= 0.70 and len(ours & theirs) >= 0.6 * len(
                ours | theirs
            ):
                old.when.enemies = sorted({*old.when.enemies, *skill.when.enemies})
                old.confidence = max(old.confidence, skill.confidence)
                return
    store.learned[skill.name] = skill
    rivals = [each for each in store.learned.values() if each.when.screens == skill.when.screens]
    if len(rivals) > ACTIVE_PER_KIND:
        _retire(store, min(rivals, key=lambda each: each.confidence).name)


def _retire(store: Store, name: str) -> None:
    del store.learned[name]
    store.uses.pop(name, None)


def _likeness(one: str, other: str) -> float:
    """The cosine of their sets of words, in place of the paper's embeddings."""
    ours, theirs = (set(re.findall(r"\w+", text.casefold())) for text in (one, other))
    return len(ours & theirs) / math.sqrt(len(ours) * len(theirs) or 1)
