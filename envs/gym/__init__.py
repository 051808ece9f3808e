"""The engine as a Gymnasium environment."""

from spire_mcp.envs.gym.env import SpireEnv

__all__ = ["SpireEnv"]
