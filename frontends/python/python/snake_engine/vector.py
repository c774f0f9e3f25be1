"""Gymnasium's `VectorEnv`, with every game stepped by one native call."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from snake_engine._native import Position
from snake_engine.options import METADATA, Observation, Options, random_seed, seats_with

Flags = NDArray[np.bool_]
INT64 = np.dtype(np.int64)


class SnakeVectorEnv(VectorEnv[Observation, Any, Any]):
    """`num_envs` games of `SnakeEnv`.

    With `copy=False` each step overwrites the arrays that the last one returned. With `record=True` it keeps
    moves for `replay`. The number of `threads` never changes a result.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rivals: str | Sequence[str] = (),
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int = 1,
        copy: bool = True,
        record: bool = False,
        **options: Any,
    ) -> None:
        self._options = Options(**options)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        seats = seats_with(rivals)
        self._batch = self._options.batch(
            self._options.start(len(seats)),
            seats,
            tick_limit=max_episode_steps,
            games=num_envs,
            threads=threads,
            autoreset=self.autoreset_mode.value,
            record=record,
            copy=copy,
        )
        self._last = self._batch.last()
        self._has_reset = False
        self._everyone = np.ones(num_envs, dtype=np.bool_)
        self._everyone.flags.writeable = False
        self.num_envs = num_envs
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = self._options.render_mode
        self.single_action_space = Discrete(4)
        self.single_observation_space = self._options.space(self._batch)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` starts the round with seed `seed + i`. `options["reset_mask"]` picks which games do."""
        chosen = np.array((options or {}).get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must be {self.num_envs} booleans, not {chosen.dtype} {chosen.shape}"
            )
        games: list[int] = np.flatnonzero(chosen).tolist()
        seeds: list[tuple[int, int | None]]
        if seed is None:
            seeds = [(game, None) for game in games]
        elif isinstance(seed, int | Integral):
            seeds = [(game, int(seed) + game) for game in games]
        elif np.shape(np.asarray(seed, dtype=object)) == (self.num_envs,):
            seeds = [(game, seed[game]) for game in games]
        else:
            raise ValueError(f"seed must be a whole number or a list of {self.num_envs}, not {seed!r}")
        if not self._has_reset:
            given = dict(seeds)
            first = random_seed(self.np_random)
            seeds = [(game, first + game) for game in range(self.num_envs) if given.get(game) is None]
            seeds += [pair for pair in given.items() if pair[1] is not None]
        observations, masks, scores = self._batch.reset(seeds)
        super().reset(seed=int(seed) if isinstance(seed, int | Integral) else None)
        self._has_reset = True
        return observations, _infos(masks, scores, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], Flags, Flags, dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded("call reset before the first step")
        numbers = np.asarray(actions, order="C")
        if numbers.dtype is not INT64:
            if numbers.dtype.kind not in "iu":
                raise TypeError(f"actions must be integers, not {numbers.dtype}")
            numbers = numbers.astype(INT64)
        if numbers.ndim != 1:
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {numbers.shape}")
        observations, masks, scores, rewards, terminated, truncated = self._batch.step(numbers)
        infos = _infos(masks, scores, self._everyone)
        if self._last is not None and (ended := terminated | truncated).any():
            infos |= _final_infos(*self._last, ended)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self._options.render(self.position(game)) for game in range(self.num_envs))

    def position(self, game: int) -> Position:
        """What a `Bot` needs in order to choose for one game."""
        return self._batch.position(game)

    def replay(self, game: int, *, finished: bool = False) -> str:
        """A game's round so far as a replay's text, or with `finished` the last that it played to its end."""
        text = self._batch.replay(game, finished)
        if text is None:
            raise ValueError(
                f"game {game} has no such replay: it needs record=True, and a round that has been played"
            )
        return text


def _infos(masks: NDArray[np.int8], scores: NDArray[np.int64], given: Flags) -> dict[str, Any]:
    return {"action_mask": masks, "_action_mask": given, "score": scores, "_score": given}


def _final_infos(
    observations: Observation, masks: NDArray[np.int8], scores: NDArray[np.int64], ended: Flags
) -> dict[str, Any]:
    """Copies out the ends of rounds, in the form that Gymnasium's own vector environments give them."""
    final = np.full(len(ended), None, dtype=object)
    for game, observation in zip(np.flatnonzero(ended).tolist(), observations[ended], strict=True):
        final[game] = observation
    info = _infos(masks * ended[:, None], scores * ended, ended)
    return {"final_obs": final, "_final_obs": ended, "final_info": info, "_final_info": ended}
