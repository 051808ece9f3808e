"""A scripted model for the bounded context, which also answers the questions after a run."""

import json
import re

from scaffolding.mock_provider import Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play

TITLES = ("Advice", "From earlier runs", "Your thread", "What things do", "Now")
RULE = "Guard whenever a foe swings wide."


def model(request, verdict="hit"):
    if request.tools:
        return play(request)
    question, answer = request.parts[0].text, {}
    if '"archetype"' in question:
        topics = re.findall(r"^### (.+)", question, re.M)
        cards = re.findall(r"^Deck \(\d+\): .*, (.+)", question, re.M)
        answer = {
            "archetype": "blunt",
            "cards": dict.fromkeys(cards, "Worth it."),
            "guides": {
                topic: {"text": f"Guide to {topic}.", "confidence": 0.6} for topic in topics
            },
        }
    elif '"faults"' in question:
        answer = {"name": "Guard up", "rule": RULE, "faults": [{"turn": 1, "instead": "Guard."}]}
    elif '"verdicts"' in question:
        answer = {"verdicts": ["hit", verdict, verdict]}
    elif "five pieces" in question:
        answer = {name: f"My own advice on {name}." for name in re.findall(r"### (.+)", question)}
    return Reply(text=f"Here it is:\n```json\n{json.dumps(answer)}\n```")


def played(folder, *arguments, script=model, calls=10_000):
    with MockProvider(lambda r: script(r) if r.number < calls else Failure(401)) as mock:
        done = bench(folder, *model_at(mock), "--context", "bounded", *arguments)
    assert done.code == (len(mock.requests) > calls), done.err
    return done, mock.requests


def layers(request):
    """Each layer's text by its title, without the closing question."""
    [message] = request.parts
    found = re.findall(r"(?s)(## ([^\n]+)\n.*?)(?=\n\n)", message.text)
    return {title: text for text, title in found}


def all_of(title, requests):
    return "\n".join(layers(r).get(title, "") for r in requests if r.tools)
