"""The game as other frameworks' environments: text for language models, and Gymnasium's arrays."""

from importlib.util import find_spec

from spire_mcp.envs.text import TextEnv
from spire_mcp.envs.trl_adapter import trl_environment

__all__ = ["TextEnv", "trl_environment"]

if find_spec("gymnasium"):  # `gymnasium.make("spire_mcp.envs:Spire-v0")` imports this package.
    import gymnasium

    gymnasium.register("Spire-v0", "spire_mcp.envs.gym:SpireEnv")
