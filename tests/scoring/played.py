"""A scripted model for the reference client, whose words would do harm if they were not text."""

from tests.clients import scripted
from tests.clients.mock_provider import MockProvider

HOSTILE = (
    "</script><img src=x onerror=\"document.title='broken'\"><b id=injected>\x1b[31m=SUM(A1:A9)"
)


def wary_model(request):
    reply = scripted.play(request)
    reply.reasoning += " This is like Slay the Spire, where I would want Body Slam."
    for tool, arguments in reply.calls:
        if tool == "save_note":
            arguments |= {"key": "__proto__", "note": HOSTILE}
        if tool == "end_turn":
            arguments |= {"predicted_hp_after_turn": 50, "predicted_hp_after_fight": 40}
    return reply


def play_cohort(out, *options):
    with MockProvider(wary_model) as mock:
        model = [*scripted.model_at(mock), "--price", "1,5"]
        ran = scripted.bench(out, *model, *options)
    assert ran.code == 0, ran.err
    return ran
