"""The texts of prompts.yaml, with their markup still to be renamed."""

from spire_mcp.server.prompts import Prompts

prompt = Prompts(__file__)
