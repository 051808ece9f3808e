"""`TextEnv` in the shape that TRL's trainers take: a class with a method for each tool."""

import inspect
from collections.abc import Callable
from typing import Any

from spire_mcp.envs.text import TextEnv

_TYPES = {"string": str, "integer": int, "number": float, "array": list[str]}


def trl_environment(**options: Any) -> type[Any]:
    """An `environment_factory`, from the options of `TextEnv`.

    TRL keeps one conversation and runs each call alone, so the defaults are those arms.
    """
    options = {"context": "continuous", "actions": "single"} | options
    with TextEnv(**options) as probe:
        probe.reset(0)
        tools = [tool["function"] for tool in probe.tools]

    class SpireEnvironment:
        def __init__(self) -> None:
            self._env, self._over = TextEnv(**options), False

        def reset(self, seed: int | str | None = None, **_: Any) -> str:
            """TRL passes the dataset's row, and appends the result to its prompt."""
            self._env.reset(seed)
            self._over = False
            return "\n\n".join(message["content"] for message in self._env.messages)

        def get_reward(self) -> float:
            """TRL ends an episode itself, once the model makes no call or runs out of tokens."""
            return self._env.total_reward

        def _call(self, tool: str, arguments: dict[str, Any]) -> str:
            if self._over:
                return "The run is over."
            text, _, over, truncated, _ = self._env.step([(tool, arguments)])
            self._over = over or truncated
            return text

    for tool in tools:
        setattr(SpireEnvironment, tool["name"], _method(tool))
    return SpireEnvironment


def _method(tool: dict[str, Any]) -> Callable[..., str]:
    """TRL makes a tool's schema from the signature and the docstring of its method."""

    def method(self: Any, **arguments: Any) -> str:
        given = {name: value for name, value in arguments.items() if value is not None}
        return str(self._call(tool["name"], given))

    schema, keyword = tool["parameters"], inspect.Parameter.KEYWORD_ONLY
    types = {name: _TYPES[each["type"]] for name, each in schema["properties"].items()}
    parameters = [inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)]
    for name, kind in types.items():
        default = inspect.Parameter.empty if name in schema.get("required", ()) else None
        parameters.append(inspect.Parameter(name, keyword, default=default, annotation=kind))
    lines = [f"    {n}: {p.get('description', n)}" for n, p in schema["properties"].items()]
    method.__name__ = method.__qualname__ = tool["name"]
    method.__doc__ = "\n".join([tool["description"], "", "Args:", *lines][: None if lines else 1])
    method.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    method.__annotations__ = types
    return method
