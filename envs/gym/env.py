"""`Spire-v0`."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from spire_mcp import engine
from spire_mcp.envs.episodes import env_settings, episode_for
from spire_mcp.envs.gym import actions
from spire_mcp.envs.gym.observations import Array, Encoder
from spire_mcp.records.errors import BadInput
from spire_mcp.records.suite import result_of_loss, result_of_win
from spire_mcp.runner.origins import lead_to

Observation = dict[str, Array]
Info = dict[str, Any]

MAX_STEPS = 10_000  # A player can go in circles, as by opening a shop and leaving it again.


class SpireEnv(gymnasium.Env[Observation, np.int64]):
    """Takes the game's options of `spire-mcp serve` as keywords, such as `character`."""

    def __init__(
        self, render_mode: None = None, max_steps: int = MAX_STEPS, **options: Any
    ) -> None:
        if options.get("out") is not None:
            raise BadInput("out: Spire-v0 writes no logs. TextEnv does")
        self._settings, self._max_steps = env_settings({}, options), max_steps
        self._ruleset = engine.remixed(self._settings.remix)
        self._encoder = Encoder(self._ruleset)
        self.ids = self._encoder.ids  # the number of each card, relic, enemy and so on
        self.observation_space = self._encoder.space
        self.action_space = gymnasium.spaces.Discrete(actions.COUNT)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """`options={"seed": TEXT}` plays a seed as the game shows it."""
        super().reset(seed=seed)
        settings, drawn = self._settings, int(self.np_random.integers(2**63))
        self._episode = game_seed, origin = episode_for(
            settings, (options or {}).get("seed", drawn)
        )
        game = engine.start(
            settings.engine_character,
            settings.ascension,
            game_seed,
            settings.rng,
            ruleset=self._ruleset,
        )
        if origin:
            lead_to(origin, game)
        # A start replays on its own seed alone, so what lies hidden there is drawn afresh.
        self._game = game.resampled(drawn) if origin and origin.commands else game
        self._steps, self._score, self._enemy_hp = 0, 0.0, self._enemy_hp_left()
        return self._look()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and sets `info["illegal"]`."""
        game, before = self._game, self._score
        if (move := self._legal.get(int(action))) is not None:
            game.step(move)
        self._steps += 1
        truncated = self._steps >= self._max_steps and not game.over
        result = self._result() if game.over else None
        self._score = self._episode.score(game.run.floor, result, truncated)
        seen, info = self._look()
        info["illegal"] = move is None
        return seen, self._score - before, game.over, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that Stable-Baselines3's masked PPO calls."""
        return self._mask(np.bool_)

    def _look(self) -> tuple[Observation, Info]:
        game = self._game
        enemies, choices = actions.enemy_order(game), actions.choice_order(game)
        self._legal = actions.legal(game, enemies, choices)
        info = {"action_mask": self._mask(np.int8), "floor": game.run.floor, "won": game.victory}
        return self._encoder.observe(game, enemies, choices), info

    def _mask(self, kind: type[np.generic]) -> NDArray[Any]:
        mask = bytearray(actions.COUNT)
        for number in self._legal:
            mask[number] = 1
        return np.frombuffer(mask, kind)

    def _result(self) -> float:
        """As a suite scores a fight."""
        game, fight = self._game, self._episode.origin and self._episode.origin.fight
        if game.victory or not fight:
            return result_of_win(game.player.hp, sum(id is not None for id in game.potions))
        left = self._enemy_hp if game.combat.fled else self._enemy_hp_left()
        return result_of_loss(fight.max_hp, left, self._enemy_hp)

    def _enemy_hp_left(self) -> int:
        return sum(monster.hp for monster in self._game.combat.monsters if monster.in_fight)
