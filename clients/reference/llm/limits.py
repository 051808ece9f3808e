"""What a model can be asked for: its effort, its response length and its context window."""

import re
from dataclasses import dataclass, replace

from spire_mcp.records.player import Effort

MAX_RESPONSE_TOKENS = 65_536
MIN_RESPONSE_TOKENS = 256

_WINDOW = re.compile(r"(?:context length is |max_model_len=)(\d{4,8})\b")


@dataclass(frozen=True)
class Limits:
    efforts: tuple[Effort | None, ...]  # the one to ask for, then those to try if it is refused
    max_tokens: int = MAX_RESPONSE_TOKENS
    window: int | None = None

    @property
    def effort(self) -> Effort | None:
        return self.efforts[0]

    def within(self, window: int | None) -> "Limits":
        """As in the paper, a response may take a quarter of the window."""
        if window is None:
            return self
        return replace(self, window=window, max_tokens=min(self.max_tokens, window // 4))

    def after(self, refusal: str) -> "Limits | None":
        """What to try next, if the provider refused one of these limits."""
        if (window := _WINDOW.search(refusal)) and int(window[1]) // 4 < self.max_tokens:
            return self.within(int(window[1]))
        if re.search("effort|thinking|reasoning", refusal, re.I) and self.efforts[1:]:
            return replace(self, efforts=self.efforts[1:])
        if not window and re.search(r"max\w*tokens", refusal, re.I):
            figures = map(int, re.findall(r"\b\d{4,6}\b", refusal))
            fewer = max((n for n in figures if n < self.max_tokens), default=self.max_tokens // 2)
            return replace(self, max_tokens=fewer) if fewer >= MIN_RESPONSE_TOKENS else None
        return None

    def __str__(self) -> str:
        effort = f"effort {self.effort}" if self.effort else "no effort setting"
        return f"{effort}, responses of up to {self.max_tokens:,} tokens"
