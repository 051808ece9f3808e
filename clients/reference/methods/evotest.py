"""EvoTest: after each episode the model revises a guiding prompt and a state extractor."""

import re

from spire_mcp.clients.reference.answers import prompts_beside
from spire_mcp.clients.reference.experience import STORY_CHARS, dialogue, score_of, story
from spire_mcp.clients.reference.memory import Memory
from spire_mcp.clients.reference.methods.sandbox import ProgramFailed, run_extractor
from spire_mcp.clients.reference.run import ModelRun

GUIDANCE_CHARS = 8_000
PROGRAM_CHARS = 8_000
SCORES_KEPT = 50


class EvoTest(Memory):
    def __init__(self) -> None:
        self._prompts: dict[str, str] = prompts_beside(__file__)["evotest"]

    async def recall(self, run: ModelRun) -> str:
        guidance = (await run.bank()).get("guidance")
        return f"{self._prompts['recall']}\n{guidance}" if guidance else ""

    async def remind(self, run: ModelRun) -> str:
        if not (program := (await run.bank()).get("extractor")):
            return ""
        try:
            output = await run_extractor(program, _history(run))
        except ProgramFailed:
            return ""  # The model hears of it when it next revises the program.
        return output and f"{self._prompts['remind']}\n{output}"

    async def store(self, run: ModelRun) -> None:
        bank, score = await run.bank(), await score_of(run)
        bank["scores"] = " ".join([*bank.get("scores", "").split(), str(score)][-SCORES_KEPT:])
        old = bank.get("extractor", "")
        known = self._prompts["known"].format(
            scores=bank["scores"],
            guidance=bank.get("guidance", "None yet."),
            extractor=old or "None yet.",
            fault=old and await self._fault_of(old, run),
        )
        told = prompts_beside(__file__)["episode"].format(
            story=story(run), score=score, known=known
        )
        question = f"{told}\n\n{self._prompts['revise']}"
        answer = await run.ask("evotest", question)
        if guidance := _tagged("guidance", answer):
            bank["guidance"] = guidance[:GUIDANCE_CHARS]
        program = _tagged("extractor", answer)
        if program and (fault := await self._fault_of(program, run)):
            again = self._prompts["repair"].format(extractor=program[:PROGRAM_CHARS], fault=fault)
            program = _tagged(
                "extractor", await run.ask("evotest repair", f"{question}\n\n{again}")
            )
            if program and await self._fault_of(program, run):
                program = ""
        await run.rewrite(bank | ({"extractor": program} if program else {}))

    async def _fault_of(self, program: str, run: ModelRun) -> str:
        try:
            if len(program) > PROGRAM_CHARS:
                raise ProgramFailed(f"it is longer than {PROGRAM_CHARS:,} characters")
            await run_extractor(program, _history(run))
        except ProgramFailed as error:
            return self._prompts["fault"].format(error=error)
        return ""


def _history(run: ModelRun) -> str:
    return dialogue(run.records)[-STORY_CHARS:]


def _tagged(tag: str, answer: str) -> str:
    inside, closed, _ = answer.rpartition(f"<{tag}>")[2].partition(f"</{tag}>")
    return re.sub(r"(?m)^```\w*$", "", inside).strip() if closed and f"<{tag}>" in answer else ""
