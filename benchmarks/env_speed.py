"""Steps per second of the two environments under random play, by CPU time and with resets."""

import random
import time

import gymnasium

from spire_mcp.envs import TextEnv

SECONDS = 4


def gym_steps() -> float:
    env, dice = gymnasium.make("spire_mcp.envs:Spire-v0"), random.Random(0)
    _, info = env.reset(seed=0)
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        _, _, over, cut_off, info = env.step(dice.choice(info["action_mask"].nonzero()[0].tolist()))
        steps += 1
        if over or cut_off:
            _, info = env.reset()
    return steps / spent


def text_steps() -> float:
    """A step is a response with one call. Listing the legal calls is left out of the time."""
    env, dice = TextEnv(), random.Random(0)
    env.reset(0)
    steps, spent = 0, 0.0
    while spent < SECONDS:
        calls, start = [dice.choice(env.legal_calls())], time.process_time()
        _, _, over, stopped, _ = env.step(calls)
        steps += 1
        if over or stopped:
            env.reset(steps)
        spent += time.process_time() - start
    return steps / spent


if __name__ == "__main__":
    print(f"Spire-v0: {gym_steps():,.0f} steps/s")
    print(f"TextEnv: {text_steps():,.0f} steps/s")
