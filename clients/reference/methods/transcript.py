"""`--memory transcript`, the paper's Memory: every earlier episode as it was played."""

from collections import defaultdict

from spire_mcp.clients.reference.answers import prompts_beside
from spire_mcp.clients.reference.experience import MEMORY_CHARS, dialogue, room_for, score_of
from spire_mcp.clients.reference.memory import Memory
from spire_mcp.clients.reference.run import ModelRun

PART_CHARS = 40_000  # An entry of the bank is too short for a long episode.
_EDGE = "|"  # The server strips the ends of an entry.


class Transcript(Memory):
    async def recall(self, run: ModelRun) -> str:
        kept = _latest(_episodes(await run.bank()), room_for(run, MEMORY_CHARS))
        heading = prompts_beside(__file__)["transcript"]["recall"]
        return "\n\n".join([heading, *kept.values()]) if kept else ""

    async def store(self, run: ModelRun) -> None:
        title = f"### Episode {run.episode}, which scored {await score_of(run)}\n"
        room = room_for(run, MEMORY_CHARS)
        episodes = _episodes(await run.bank())
        episodes[f"episode {run.episode:06}"] = title + dialogue(run.records)[len(title) - room :]
        await run.rewrite(
            {
                f"{name}/{start // PART_CHARS:02}": _EDGE + text[start:][:PART_CHARS] + _EDGE
                for name, text in _latest(episodes, room).items()
                for start in range(0, len(text), PART_CHARS)
            }
        )


def _episodes(bank: dict[str, str]) -> dict[str, str]:
    episodes: dict[str, str] = defaultdict(str)
    for key, part in sorted(bank.items()):
        episodes[key.partition("/")[0]] += part.removeprefix(_EDGE).removesuffix(_EDGE)
    return episodes


def _latest(episodes: dict[str, str], room: int) -> dict[str, str]:
    """The oldest are dropped until the rest fit."""
    kept = dict(episodes)
    while sum(map(len, kept.values())) > room:
        del kept[next(iter(kept))]
    return kept
