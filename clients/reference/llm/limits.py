"""What a model can be asked for: its effort, its response length and its context window."""

import re
from dataclasses import dataclass, replace

from spire_mcp.records.options.player import Effort
from spire_mcp.records.transcript import Options

MAX_RESPONSE_TOKENS = 65_536
MIN_RESPONSE_TOKENS = 256

ABOUT_EFFORT = re.compile("effort|think|reasoning", re.I)
_WINDOW = re.compile(r"(?:context length is |max_model_len=)(\d{4,8})\b")
_NO_SUCH_FIELD = re.compile(
    "not support (thinking|reasoning)|extra inputs|"
    "(unsupported|unknown|unrecognized|unexpected) (request )?(parameter|argument|field|keyword)",
    re.I,
)


@dataclass(frozen=True)
class Limits:
    efforts: tuple[Effort, ...]  # the one to ask for, then those to try if it is refused
    max_tokens: int = MAX_RESPONSE_TOKENS
    window: int | None = None
    stream: bool = True
    summaries: bool = False
    may_lack_effort: bool = False  # Nobody has published whether the model takes an effort.

    @property
    def options(self) -> Options:
        effort = self.efforts[0] if self.efforts else None
        return Options(self.max_tokens, effort, self.stream, self.summaries)

    def within(self, window: int | None) -> "Limits":
        """As in the paper, a response may take a quarter of the window."""
        if window is None:
            return self
        return replace(self, window=window, max_tokens=min(self.max_tokens, window // 4))

    def without_extra(self, refusal: str) -> "Limits | None":
        """OpenAI keeps summaries and some streams for verified accounts. Play needs neither."""
        if self.summaries and re.search("summar(y|ies)", refusal, re.I):
            return replace(self, summaries=False)
        if self.stream and re.search(r"\bstream", refusal, re.I):
            return replace(self, stream=False)
        return None

    def after(self, refusal: str) -> "Limits | None":
        """What to try next, if the provider refused one of these limits."""
        if (window := _WINDOW.search(refusal)) and int(window[1]) // 4 < self.max_tokens:
            return self.within(int(window[1]))
        if self.efforts and ABOUT_EFFORT.search(refusal):
            if self.may_lack_effort and _NO_SUCH_FIELD.search(refusal):
                return replace(self, efforts=(), summaries=False)
            # A refusal about thinking may be about its length, which a lower level would cure too.
            if self.efforts[1:] and re.search(rf"effort|\b{self.efforts[0]}\b", refusal, re.I):
                return replace(self, efforts=self.efforts[1:])
            return None
        if not window and re.search(r"max\w*tokens", refusal, re.I):
            figures = map(int, re.findall(r"\b\d{4,6}\b", refusal))
            fewer = max((n for n in figures if n < self.max_tokens), default=self.max_tokens // 2)
            return replace(self, max_tokens=fewer) if fewer >= MIN_RESPONSE_TOKENS else None
        return None

    def __str__(self) -> str:
        effort = f"effort {self.efforts[0]}" if self.efforts else "no effort setting"
        streamed = "" if self.stream else ", not streamed"
        return f"{effort}, responses of up to {self.max_tokens:,} tokens{streamed}"
