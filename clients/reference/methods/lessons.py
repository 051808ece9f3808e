"""Reflexion, ReasoningBank and AWM. Each adds one text for an episode, and recalls them all."""

from itertools import accumulate

from spire_mcp.clients.reference.answers import prompts_beside
from spire_mcp.clients.reference.experience import MEMORY_CHARS, room_for, score_of, story
from spire_mcp.clients.reference.memory import Memory
from spire_mcp.clients.reference.run import ModelRun

LESSON_CHARS = 4_000
BEST = "best score"


class Lessons(Memory):
    """`name` finds its prompts: a question after a `success`, and perhaps after a `failure`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._prompts: dict[str, str] = prompts_beside(__file__)[name]

    async def recall(self, run: ModelRun) -> str:
        kept = _latest(await run.bank(), room_for(run, MEMORY_CHARS))
        return "\n\n".join([self._prompts["recall"], *kept.values()]) if kept else ""

    async def store(self, run: ModelRun) -> None:
        bank, score = await run.bank(), await score_of(run)
        succeeded = score > 0 and score >= float(bank.get(BEST, 0))
        if succeeded:
            bank[BEST] = str(score)
        if question := self._prompts.get("success" if succeeded else "failure"):
            known = "\n\n".join(_latest(bank, room_for(run, MEMORY_CHARS) // 4).values())
            told = prompts_beside(__file__)["episode"].format(
                story=story(run), score=score, known=known or "Nothing yet."
            )
            if lesson := (await run.ask(self._name, f"{told}\n\n{question}")).strip():
                title = f"### From episode {run.episode}, which scored {score}"
                bank[f"episode {run.episode:06}"] = f"{title}\n{lesson[:LESSON_CHARS]}"
        best = {BEST: bank[BEST]} if BEST in bank else {}
        await run.rewrite(best | _latest(bank, MEMORY_CHARS))


def _latest(bank: dict[str, str], room: int) -> dict[str, str]:
    keys = sorted(bank.keys() - {BEST}, reverse=True)
    totals = accumulate(len(bank[key]) for key in keys)
    kept = [key for key, total in zip(keys, totals, strict=True) if total <= room]
    return {key: bank[key] for key in reversed(kept)}
