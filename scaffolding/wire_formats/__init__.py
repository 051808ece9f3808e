"""How each provider writes requests and replies."""

from scaffolding.wire_formats.anthropic import Anthropic
from scaffolding.wire_formats.common import Failure, Reply, Request
from scaffolding.wire_formats.google import Google
from scaffolding.wire_formats.openai import Chat, Responses

__all__ = ["FORMATS", "Failure", "Reply", "Request"]

FORMATS = {"anthropic": Anthropic(), "responses": Responses(), "google": Google(), "chat": Chat()}
