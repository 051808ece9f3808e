"""Whole runs played from nothing but what Tab offers."""

import random
import re

import pytest
from prompt_toolkit.document import Document

from spire_mcp.clients.game import GameClient, connect
from spire_mcp.clients.terminal.commands import LOCAL, PAGES
from spire_mcp.clients.terminal.session import TerminalSession
from spire_mcp.games.spire.tools.table import TOOLS
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.mcp.app import build_server

GAMES = [("ironclad", "none"), ("silent", "themed"), ("defect", "random"), ("watcher", "permuted")]


@pytest.mark.anyio
@pytest.mark.parametrize(("character", "reskin"), GAMES)
async def test_every_move_that_tab_offers_is_accepted(
    tmp_path, monkeypatch, capsys, character, reskin, seed="7"
):
    options = {"character": character, "reskin": reskin, "ascension": 0, "seed": seed}
    cohort = Cohort(load_settings(options | {"out": tmp_path}))
    dice, ended = random.Random(seed), []

    def type_a_move(prompt):
        shown = capsys.readouterr().out
        assert game.progress.status == "ok", shown
        assert not re.search(r"Try Tab|Which \w+|needs an enemy", shown), shown
        assert not [t.name for t in TOOLS if "_" in t.name and t.name in shown], shown
        if ended:
            return "quit"
        if session.seen.screen == "map":
            return "0"
        offers = [offer.text for offer in session.get_completions(Document(""), None)]
        moves = [offer for offer in offers if offer not in (*LOCAL, *PAGES, "look", "note")]
        return dice.choice(moves[:-1] or moves)  # Not `end` or `skip`, while there is more to do

    monkeypatch.setattr("builtins.input", type_a_move)
    async with open_harness(cohort) as harness, connect(build_server(harness), "play") as client:
        game = await GameClient.join(client)
        session = TerminalSession(game, ended.append)
        await session.play()
    assert ended
    assert session.seen.floor > 1
