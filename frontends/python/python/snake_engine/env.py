"""Gymnasium's `Env`."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete

from snake_engine._native import Game, Position
from snake_engine.options import METADATA, Observation, Options, random_seed, seats_with
from snake_engine.single import SingleGame


class SnakeEnv(gymnasium.Env[Observation, Any]):
    """One learner, alone or against built-in bots. Actions 0 to 3 are up, right, down and left."""

    metadata = METADATA

    def __init__(self, rivals: str | Sequence[str] = (), **options: Any) -> None:
        self._options = Options(**options)
        seats = seats_with(rivals)
        self._game = SingleGame(self._options, self._options.start(len(seats)), seats)
        self._has_reset = False
        self.render_mode = self._options.render_mode
        self.action_space = Discrete(4)
        self.observation_space = self._options.space(self._game.batch)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the engine's round with `seed`, or else one that follows from the last round's."""
        chosen = random_seed(self.np_random) if seed is None and not self._has_reset else seed
        observations, masks, scores = self._game.batch.reset([(0, chosen)])
        super().reset(seed=None if seed is None else int(seed))
        self._has_reset = True
        return observations[0], {"action_mask": masks[0], "score": int(scores[0])}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded("call reset before the first step")
        observation, mask, score, reward, terminated, truncated = self._game.batch.step_one(action)
        return observation, reward, terminated, truncated, {"action_mask": mask, "score": score}

    def render(self) -> Any:
        return self._options.render(self.position)

    @property
    def position(self) -> Position:
        """What a `Bot` needs in order to choose."""
        return self._game.batch.position(0)

    def game(self) -> Game:
        """A copy of the round, to search ahead in."""
        return Game.from_replay(self.replay())

    def replay(self) -> str:
        """The round so far, as a replay's text."""
        return self._game.replay()
