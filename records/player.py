"""The settings that say who plays, and what a command may spend on it."""

import re
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from spire_mcp.records.layers import pairs_as_typed

Policy = Literal["first", "random", "greedy"]
Host = Literal["claude-code", "codex", "opencode"]
Effort = Literal["low", "medium", "high", "xhigh", "max"]
Context = Literal["floor", "continuous", "lean", "bounded"]
Part = Literal["combat", "rewards", "events", "path"]
PlayerKind = Literal["policy", "model", "host", "bot", "agent"]

KINDS: tuple[PlayerKind, ...] = ("policy", "model", "host", "bot", "agent")


class Price(BaseModel):
    """Dollars per million tokens. Cached input and cache writes cost as input unless given."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)
    cache_write: float | None = Field(None, ge=0)


class PlayerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    # Changing one of these goes on with the same cohort. Every other field names the cohort.
    NOT_PLAY: ClassVar[frozenset[str]] = frozenset(
        {"base_url", "price", "budget", "token_cap", "retries", "jobs"}
    )

    policy: Policy | None = None
    model: str | None = None  # PROVIDER:NAME, or with `host` the name that the host knows
    host: Host | None = None
    host_version: str = ""  # `bench` asks the host for it
    bot: str | None = None
    agent: str | None = None

    effort: Effort = "max"
    context: Context = "floor"
    context_window: int | None = Field(None, ge=1024)  # tokens; None: the model's own, if known
    router: dict[Part, Policy] = {}  # the parts of the game that a policy plays for the model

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

    @model_validator(mode="after")
    def _one_player(self) -> Self:
        given = [k for k in KINDS if getattr(self, k) and not (k == "model" and self.host)]
        if len(given) > 1:
            raise ValueError(f"choose one player, not {' and '.join('--' + k for k in given)}")
        if self.player_kind != "model":
            for field in ("effort", "context", "context_window", "router", "base_url"):
                if getattr(self, field) != type(self).model_fields[field].default:
                    raise ValueError(f"--{field.replace('_', '-')} needs --model")
        return self
