"""An off-the-shelf masked PPO against random play, on fights that it was not trained on.

It needs `sb3-contrib`. Usage: python -m benchmarks.ppo TRAINING-SUITE TEST-SUITE [CPU-SECONDS]
"""

import sys
import time
from statistics import fmean, stdev

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import FilterObservation, FlattenObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

TEST_FIGHTS = 400


def fights(suite: str) -> gymnasium.Env:
    env = gymnasium.make("spire_mcp.envs:Spire-v0", suite=suite, max_steps=500)
    return FlattenObservation(FilterObservation(env, ["fight", "hand", "enemies"]))


def rewards(env: gymnasium.Env, choose) -> list[float]:
    totals = []
    for seed in range(TEST_FIGHTS):
        (seen, info), ended = env.reset(seed=seed), False
        while not ended:
            seen, reward, over, cut_off, info = env.step(choose(seen, info["action_mask"]))
            ended = over or cut_off
        totals.append(reward if over else -1)
    return totals


def main(training: str, test: str, seconds: str = "180") -> None:
    torch.set_num_threads(1)
    envs = VecNormalize(DummyVecEnv([lambda: fights(training)] * 16))
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, seed=0)
    start = time.process_time()
    model.learn(10**9, callback=lambda *_: time.process_time() - start < float(seconds))

    def trained(seen: np.ndarray, mask: np.ndarray) -> int:
        seen = envs.normalize_obs(seen)
        return int(model.predict(seen, action_masks=mask.astype(bool), deterministic=True)[0])

    env = fights(test)
    env.action_space.seed(0)
    ours, chance = rewards(env, trained), rewards(env, lambda _, m: env.action_space.sample(m))
    gains = [a - b for a, b in zip(ours, chance, strict=True)]
    print(f"Trained for {model.num_timesteps:,} steps in {seconds} s of CPU.")
    for name, totals in (("PPO", ours), ("Random", chance)):
        print(f"{name}: mean reward {fmean(totals):.3f}, wins {fmean(t > 0 for t in totals):.0%}")
    print(f"Gain: {fmean(gains):.3f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
