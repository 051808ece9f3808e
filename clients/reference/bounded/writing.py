"""What the bounded context writes after a run: its episode, guides, and skills."""

from collections import defaultdict

from msgspec import Struct

from spire_mcp.clients.reference.answers import first_words, json_in, prompts_beside
from spire_mcp.clients.reference.bounded import discovery, episodes
from spire_mcp.clients.reference.bounded.context import seed_skills, templates
from spire_mcp.clients.reference.bounded.moves import moves_in
from spire_mcp.clients.reference.bounded.plan import LayerPlan
from spire_mcp.clients.reference.bounded.situation import Situation
from spire_mcp.clients.reference.bounded.store import Episode, Guide, Store
from spire_mcp.clients.reference.memory import Memory
from spire_mcp.clients.reference.run import ModelRun
from spire_mcp.records.payloads import PromptParts

LEAST_EVIDENCE, MOST_EVIDENCE = 2, 8  # episodes for a guide
GUIDE_WORDS, CARD_WORDS, FILLED_WORDS = 80, 25, 150


class GuidesReply(Struct):
    archetype: str = ""
    cards: dict[str, str] = {}
    guides: dict[str, Guide] = {}


class StoreWriter(Memory):
    """It recalls nothing up front: the context looks in the store for each decision."""

    async def store(self, run: ModelRun) -> None:
        plan, store = LayerPlan(run.settings), Store.of(await run.bank())
        moves = list(moves_in(run.records))
        end = await run.game.read("game://observation", Situation)
        episode = episodes.extract(moves, end, run.settings.character)
        parts = await run.game.read("game://context", PromptParts)
        review = prompts_beside(__file__)["review"].format(
            history=parts.history, overview=parts.overview
        )
        if plan.writes("episodes"):
            await _write_guides(run, store, episode, review)
        if plan.writes("skills"):
            discovery.review(store, episode, moves)
            await discovery.discover(run, store, episode, moves, seed_skills(run.settings, store))
            if run.settings.skills == "self-filled":
                await _fill_templates(run, store, review)
        # With the episodes off, their figures still tell discovery what is usual for a fight.
        if plan.writes("episodes") or (plan.writes("skills") and not plan.gives("episodes")):
            store.add(episode)
        await run.rewrite(store.entries())


async def _write_guides(run: ModelRun, store: Store, episode: Episode, review: str) -> None:
    evidence: dict[str, list[str]] = defaultdict(list)
    for each in (*store.episodes.values(), episode):
        for topic, line in episodes.topics(each):
            evidence[topic].append(line)
    due = {
        topic: evidence[topic][-MOST_EVIDENCE:]
        for topic, _ in episodes.topics(episode)
        if len(evidence[topic]) >= LEAST_EVIDENCE
    }
    listed = [
        "\n".join([f"### {topic}", *lines, *([f"Old guide: {old.text}"] if old else [])])
        for topic, lines in due.items()
        for old in [store.guides.get(topic)]
    ]
    notes = [f"{name}: {note}" for name, note in store.card_notes.items() if name in episode.deck]
    question = prompts_beside(__file__)["guides"].format(
        review=review, topics="\n\n".join(listed) or "None.", notes="\n".join(notes) or "None."
    )
    if (lessons := json_in(await run.ask("guides", question), GuidesReply)) is None:
        run.ctx.tell("the model's guides could not be read, so the old ones stay")
        return
    episode.archetype = first_words(lessons.archetype, 4)
    for name in lessons.cards.keys() & episode.deck:
        store.card_notes[name] = first_words(lessons.cards[name], CARD_WORDS)
    for topic in lessons.guides.keys() & due.keys():
        guide = lessons.guides[topic]
        store.guides[topic] = Guide(first_words(guide.text, GUIDE_WORDS), guide.confidence)


async def _fill_templates(run: ModelRun, store: Store, review: str) -> None:
    blanks = {template.name: template.text for template in templates()}
    listed = (
        f"### {name}\nIt should answer: {asks}\nIt now says: {store.filled.get(name, 'nothing')}"
        for name, asks in blanks.items()
    )
    question = prompts_beside(__file__)["fill"].format(review=review, templates="\n\n".join(listed))
    for name, text in (json_in(await run.ask("fill", question), dict[str, str]) or {}).items():
        if name in blanks and text.strip():
            store.filled[name] = first_words(text, FILLED_WORDS)
