"""`--context bounded`: each decision gets a fresh prompt, put together from the layers."""

from pathlib import Path

from mcp_types import Tool
from msgspec.structs import replace as with_fields

from spire_mcp.clients.reference.answers import prompts_beside
from spire_mcp.clients.reference.bounded import episodes, thread
from spire_mcp.clients.reference.bounded.moves import moves_in
from spire_mcp.clients.reference.bounded.plan import LayerPlan, section, within
from spire_mcp.clients.reference.bounded.situation import Situation, area_of
from spire_mcp.clients.reference.bounded.skills import AUTHORED, Skill, read_skills, triggered
from spire_mcp.clients.reference.bounded.store import Store
from spire_mcp.clients.reference.context import Context
from spire_mcp.clients.reference.experience import written
from spire_mcp.clients.reference.run import ModelRun
from spire_mcp.records.payloads import PromptParts
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import Contents, Decision, Message

ADVICE_CHARS = 800  # of the protocol's budget, kept for the part that depends on the screen
FEEDBACK_CHARS = 1_000


class Bounded(Context):
    wants_messages = True

    def __init__(self, settings: Settings) -> None:
        self._settings, self._plan = settings, LayerPlan(settings)
        self._prompts = prompts_beside(__file__)
        self._store = Store()
        self._seeds = seed_skills(settings, self._store)

    async def instructions(self, run: ModelRun) -> str:
        # What things do is the rules layer's to say, so the screens leave it out.
        await run.game.prompt("opening", texts="never")
        parts, plan = await run.game.read("game://context", PromptParts), self._plan
        if self._settings.memory in ("consolidate", "none"):
            self._store = Store.of(await run.bank())
        if self._settings.skills == "self-filled":
            self._seeds = seed_skills(self._settings, self._store)
        how = self._prompts["contract"] + " " + self._prompts["thread"] * plan.gives("thread")
        room = plan.room("protocol")
        texts = (parts.task, how.strip(), parts.rules, parts.guide)
        return "\n".join(within(room - min(ADVICE_CHARS, room // 4), texts))

    def offers(self, tool: Tool) -> bool:
        threadless = tool.name == "save_note" and not self._plan.gives("thread")
        return not threadless and tool.name != "delete_note"

    async def message(self, run: ModelRun) -> Message:
        seen = await run.game.read("game://observation", Situation)
        parts = await run.game.read("game://context", PromptParts)
        plan, store, character = self._plan, self._store, self._settings.character
        skills = triggered(self._seeds, [*store.learned.values()], store.uses, seen, character)
        advice = section("Advice", plan.room("skills"), map(str, skills))
        now = seen.decision([skill.name for skill in skills if f"- {skill.name}: " in advice])
        past = episodes.recalled(store, seen, character)
        notes = thread.notes_for(now, moves_in(run.records), plan.mode("thread"))
        state = self._state(parts, seen, _feedback(run))
        earlier = (
            advice,
            section("From earlier runs", plan.room("episodes", area_of(now.kind)), past),
            section("Your thread", plan.room("thread"), notes),
        )
        rules = section("What things do", plan.room("rules"), self._entries(parts, seen, state))
        ask = self._prompts["reflect"] if now.kind == "reflect" else parts.ask
        text = _joined(*earlier, rules, state, ask)
        now = with_fields(
            now,
            rules_at=len(text) - len(_joined(rules, state, ask)),
            state_at=len(text) - len(_joined(state, ask)),
        )
        return with_fields(run.message(text, fresh=True), decision=now)

    def is_routine(self, run: ModelRun) -> bool:
        return _decision(run).routine

    def contents(self, run: ModelRun) -> Contents:
        kind, plan = _decision(run).kind, self._plan
        advice = self._prompts["advice"]
        text = advice.get(kind) or advice.get(area_of(kind)) or advice["other"]
        room = 0 if plan.mode("protocol") == "strict" else plan.room("protocol") // 4
        return Contents(extra_system=tuple(within(min(ADVICE_CHARS, room), [text])))

    def _state(self, parts: PromptParts, seen: Situation, feedback: str) -> str:
        is_review = seen.kind == "reflect"
        screen = parts.last_floor if is_review else parts.screen
        route = parts.map if area_of(seen.kind) == "route" else ""
        # The screen has the first claim on the budget, but is shown last.
        texts = (screen, feedback, parts.overview, route, parts.told)
        heading = "## Now"
        kept = within(max(self._plan.room("state") - len(heading) - 1, 0), texts)
        return "\n".join([heading, *reversed(kept)]) if kept else ""

    def _entries(self, parts: PromptParts, seen: Situation, state: str) -> list[str]:
        """What the things in sight do: in strict mode, only the cards in hand or on offer."""
        cards = {card.plain_name for card in seen.hand} | set(seen.offered)
        strict = self._plan.mode("rules") == "strict"
        return [
            entry
            for name, entry in parts.entries.items()
            if (name in cards or not strict)
            and parts.descriptions.get(name, entry).rstrip(".") not in state
        ]


def seed_skills(settings: Settings, store: Store) -> list[Skill]:
    """The skills that the player starts with. They never retire."""
    if settings.skills == "none":
        return []
    if settings.skills != "self-filled":
        return read_skills(AUTHORED if settings.skills == "authored" else Path(settings.skills))
    return [
        with_fields(template, text=store.filled[template.name])
        for template in templates()
        if template.name in store.filled
    ]


def templates() -> list[Skill]:
    return read_skills(AUTHORED.with_name("templates.yaml"))


def _joined(*layers: str) -> str:
    return "\n\n".join(filter(None, layers))


def _decision(run: ModelRun) -> Decision:
    opening = run.conversation.turns[0]
    assert isinstance(opening, Message) and opening.decision
    return opening.decision


def _feedback(run: ModelRun) -> str:
    """What came of the last calls. Without it, a refused call would be made again and again."""
    if (last := run.conversation.last_exchange) is None:
        return ""
    pairs = zip(last.response.calls, last.outcome.results, strict=True)
    lines = [
        f"- {written(call):.100}: {'Refused: ' * result.is_error}"
        f"{' '.join(result.message.split()):.300}"
        for call, result in pairs
        if result.message and (result.is_error or not last.outcome.advanced)
    ]
    said = prompts_beside(__file__)
    lines = lines if last.response.calls else [said["no_call"]]
    return "\n".join([said["feedback"], *within(FEEDBACK_CHARS, lines)]) if lines else ""
