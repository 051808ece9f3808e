"""The settings of the bounded context: which of its layers are given, written, and how long."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from spire_mcp.records.io.files import is_file_name

Layer = Literal["protocol", "state", "rules", "episodes", "skills", "thread"]
Mode = Literal["on", "off", "frozen", "strict"]

STORED: tuple[Layer, ...] = ("episodes", "skills")  # in the bank, from run to run
SKILL_SOURCES = ("authored", "self-filled", "none")
_MAY_BE_STRICT = ("protocol", "rules", "thread")


def pairs_as_typed(value: Any, example: str) -> Any:
    """`a=b,c=d` as a mapping. It is sorted, so that the order typed cannot name another cohort."""
    if isinstance(value, str):
        pairs = re.findall(r"([^\s,;=]+)\s*(?:=\s*([^\s,;]*))?", value)
        if not all(right for _, right in pairs):
            raise ValueError(f"write {example}")
        if len(value := {left.lower(): right for left, right in pairs}) < len(pairs):
            raise ValueError("must name each thing once")
    if isinstance(value, dict):
        return dict(sorted((str(k).lower(), str(v).lower()) for k, v in value.items()))
    return value


class Layers(BaseModel):
    model_config = ConfigDict(defer_build=True)  # Only `Settings` is ever validated.

    layers: dict[Layer, Mode] = {}
    layer_tokens: dict[Layer, Annotated[int, Field(ge=20, le=100_000)]] = {}
    skills: str = "authored"  # one of SKILL_SOURCES, or a file
    fast_model: str | None = Field(None, min_length=1)  # for routine screens

    @property
    def thaws_a_layer(self) -> bool:
        """Whether a stored layer is to be written even though the bank was given."""
        return any(self.layers.get(layer) == "on" for layer in STORED)

    @field_validator("layers", "layer_tokens", mode="before")
    @classmethod
    def _layers_as_typed(cls, value: Any) -> Any:
        return pairs_as_typed(value, "LAYER=VALUE, with commas between the layers")

    @field_validator("layers")
    @classmethod
    def _strict_where_it_can_be(cls, value: dict[Layer, Mode]) -> dict[Layer, Mode]:
        if any(mode == "strict" and layer not in _MAY_BE_STRICT for layer, mode in value.items()):
            raise ValueError(f"only {', '.join(_MAY_BE_STRICT)} can be strict")
        return value

    @field_validator("skills")
    @classmethod
    def _source_or_file(cls, value: str) -> str:
        if is_file_name(value):
            return value.strip()
        if (source := value.strip().lower().replace("_", "-")) not in SKILL_SOURCES:
            raise ValueError(f"write {', '.join(SKILL_SOURCES)} or a file")
        return source
