"""A memory method of your own: keep the best episode so far, and one thing to try next.

spire-mcp bench --memory examples/memory.py --model PROVIDER:NAME --seed 1 --episodes 5
"""

from spire_mcp.clients.reference.experience import score_of, story


async def recall(run):
    """The text that goes into the system prompt of a run."""
    bank = await run.bank()
    return "\n\n".join(f"## {title}\n{text}" for title, text in bank.items())


async def store(run):
    """Called once the game is over. Whatever is saved here, the trial's later runs can read."""
    bank, score, played = await run.bank(), await score_of(run), story(run)
    if score >= float(bank.get("Your best score", "-inf")):
        await run.save("Your best score", str(score))
        await run.save("How that episode ended", played[-4000:])
    idea = await run.ask("idea", f"{played}\n\nName one thing to try next time, in a sentence.")
    await run.save("To try next", idea)
