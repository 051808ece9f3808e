"""A scripted model with no state of its own: it knows only what a request tells it."""

import re
import zlib

from scaffolding.mock_provider import Reply

EXTRACTOR = """import re
def extract(history):
    return f"doors opened: {len(re.findall('> act', history))}"
"""


def learner(request):
    return play(request) if request.tools else Reply(text=answer(request.parts[0].text))


def play(request):
    texts = request.texts("user", "result")
    known = "\n".join([*request.system, *texts])
    if "finish_consolidation" in texts[-1]:
        entry = {"key": mark(known), "memory": facts(known)}
        return Reply(calls=[("save_memory", entry), ("finish_consolidation", {})])
    doors = {colour: n for n, colour in re.findall(r"Door (\d): (\w+)", "\n".join(texts))}
    paying = re.findall(r"The (\w+) door pays", known)
    untried = [c for c in ("red", "green", "blue", "grey") if f"The {c} door is" not in known]
    return Reply(calls=[("act", {"action": f"open_{doors[(paying or untried)[0]]}"})])


def answer(question):
    lesson = f"{facts(question)} {mark(question)}"
    if "<extractor>" not in question:
        return lesson
    return f"<guidance>{lesson}</guidance>\n<extractor>\n```python\n{EXTRACTOR}```\n</extractor>"


def facts(text):
    return " ".join(sorted(set(re.findall(r"The \w+ door (?:pays|is empty)\.", text))))


def mark(text):
    return f"#{zlib.crc32(text.encode()):08x}"
