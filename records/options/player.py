"""The settings that say who plays, and what a command may spend on it."""

import json
import re
from contextlib import suppress
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from spire_mcp.records.options.layers import pairs_as_typed

Policy = Literal["first", "random", "greedy", "expert"]
Host = Literal["claude-code", "codex", "opencode"]
Effort = Literal["unset", "low", "medium", "high", "xhigh", "max"]
Context = Literal["floor", "continuous", "lean", "bounded"]
Part = Literal["combat", "rewards", "events", "path"]
PlayerKind = Literal["policy", "model", "host", "bot", "agent"]

KINDS: tuple[PlayerKind, ...] = ("policy", "model", "host", "bot", "agent")
SAMPLING = ("temperature", "top_p", "sampling_seed", "max_tokens", "extra_body")
MAX_EXTRA_BODY_CHARS = 100_000
# Request fields that say who answers, to what, or how much may be billed, in any of the formats.
_OWN_FIELDS = re.compile(
    "models?|messages|input|contents|system(instruction)?|instructions|tools|stream(options)?|"
    "n|bestof|candidatecount|max(completion|output)?tokens|npredict|servicetier|"
    "(reasoning)?effort|thinkinglevel",
)


class Price(BaseModel):
    """Dollars per million tokens. Cached input and cache writes cost as input unless given."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)


class PlayerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    # Changing one of these goes on with the same cohort. Every other field names the cohort.
    NOT_PLAY: ClassVar[frozenset[str]] = frozenset(
        {"base_url", "price", "budget", "token_cap", "retries", "jobs"}
    )

    policy: Policy | None = None
    model: str | None = None  # PROVIDER:NAME, or with `host` the name that the host knows
    search: float = Field(1, gt=0, le=1000)  # scales the expert's budget
    search_version: int = 0  # `bench` takes it from the search
    host: Host | None = None
    host_version: str = ""  # `bench` asks the host for it
    bot: str | None = None
    agent: str | None = None

    effort: Effort = "max"
    context: Context = "floor"
    context_window: int | None = Field(None, ge=1024)  # tokens; None: the model's own, if known
    router: dict[Part, Policy] = {}  # the parts of the game that a policy plays for the model

    # Left unset, each is the provider's default, as in the paper.
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    sampling_seed: int | None = Field(None, ge=0, lt=2**63)
    max_tokens: int | None = Field(None, ge=16, le=1_000_000)  # of a response
    extra_body: dict[str, Any] | None = None  # further fields of each request

    base_url: str | None = None
    price: Price | None = None
    budget: float = Field(20, ge=0)  # dollars, for one command
    token_cap: int = Field(20_000_000, ge=0)  # stands in for the budget if the price is unknown
    retries: int = Field(5, ge=0, le=20)  # of a model call that fails for a passing reason
    jobs: int | None = Field(None, ge=1, le=1000)  # runs side by side

    @property
    def player_kind(self) -> PlayerKind | None:
        """None when whoever connects to the server plays."""
        return "host" if self.host else next((k for k in KINDS if getattr(self, k)), None)

    @property
    def uses_expert(self) -> bool:
        return "expert" in (self.policy, *self.router.values())

    @property
    def label(self) -> str:
        """A short name for the player; empty if none is set."""
        if self.host:
            return " ".join(filter(None, [self.host, self.host_version, self.model]))
        return self.policy or self.model or self.player_kind or ""

    @field_validator("policy", "host", "effort", "context", mode="before")
    @classmethod
    def _any_letter_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("model", "bot", "agent", "base_url")
    @classmethod
    def _not_blank(cls, value: str | None) -> str | None:
        if value is not None and not value.strip():
            raise ValueError("must not be empty")
        return value and value.strip()

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, value: str | None) -> str | None:
        if value is not None and not re.match(r"https?://[^/\s]", value, re.IGNORECASE):
            raise ValueError("must start with http:// or https://")
        return value

    @field_validator("budget", mode="before")
    @classmethod
    def _dollars_as_typed(cls, value: Any) -> Any:
        return value.strip(" $") if isinstance(value, str) else value

    @field_validator("price", mode="before")
    @classmethod
    def _price_as_typed(cls, value: Any) -> Any:
        rates = [r.strip(" $") for r in value.split(",")] if isinstance(value, str) else value
        if not isinstance(rates, list | tuple):
            return value
        if not 2 <= len(rates) <= len(Price.model_fields):
            raise ValueError("write INPUT,OUTPUT[,CACHED[,CACHE_WRITE]] in dollars per million")
        return dict(zip(Price.model_fields, rates, strict=False))

    @field_validator("router", mode="before")
    @classmethod
    def _router_as_typed(cls, value: Any) -> Any:
        return pairs_as_typed(value, "PART=POLICY, such as combat=greedy,path=first")

    @field_validator("extra_body", mode="before")
    @classmethod
    def _extra_body_as_typed(cls, value: Any) -> Any:
        try:
            fields = json.loads(value) if isinstance(value, str) else _typed(value)
            text = json.dumps(fields, allow_nan=False)
        except (ValueError, TypeError, RecursionError):
            fields = text = ""
        if not isinstance(fields, dict | None) or len(text) > MAX_EXTRA_BODY_CHARS:
            raise ValueError('write a short JSON object, such as {"top_k": 20}')
        if not fields:
            return None
        inner = [fields.get(name) for name in ("generationConfig", "reasoning", "output_config")]
        for name in (name for part in (fields, *inner) if isinstance(part, dict) for name in part):
            if _OWN_FIELDS.fullmatch(name.replace("_", "").lower()):
                raise ValueError(f"the client sets {name} itself; write only other fields")
        return fields

    @model_validator(mode="after")
    def _one_player(self) -> Self:
        given = [k for k in KINDS if getattr(self, k) and not (k == "model" and self.host)]
        if len(given) > 1:
            raise ValueError(f"choose one player, not {' and '.join('--' + k for k in given)}")
        if self.search != 1 and not self.uses_expert:
            raise ValueError("--search needs --policy expert, or expert in --router")
        if self.player_kind != "model":
            for field in ("effort", "context", "context_window", "router", "base_url", *SAMPLING):
                if getattr(self, field) != type(self).model_fields[field].default:
                    raise ValueError(f"--{field.replace('_', '-')} needs --model")
        return self


def _typed(value: Any) -> Any:
    """A settings file gives each value as text, but a request needs 20 and false as themselves."""
    if isinstance(value, dict):
        return {name: _typed(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value.lower() if value.lower() in ("true", "false") else value)
    return value
