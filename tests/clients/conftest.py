import os
import re

import pytest

_PROVIDERS = re.compile(
    r"^(ANTHROPIC|CLAUDE|OPENAI|OPENROUTER|GOOGLE|GEMINI)_|^SPIRE_MCP_(?!CACHE$)|_PROXY$"
)


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """No test may reach a real provider, or read a real key."""
    for name in list(os.environ):
        if _PROVIDERS.search(name.upper()):
            monkeypatch.delenv(name)
