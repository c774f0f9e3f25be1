"""Steps a second with random moves, through `gymnasium.make` and `gymnasium.make_vec`."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
import snake_engine  # noqa: F401

ID = "snake_engine/Solo-v0"
DICE = np.random.default_rng(0)


def best_rate(step: Callable[[Any], object], actions: Sequence[Any], games: int) -> float:
    """The best of several runs, since other work on the machine only ever slows one."""
    times = []
    for _ in range(12):
        start = time.perf_counter()
        for action in actions:
            step(action)
        times.append(time.perf_counter() - start)
    return len(actions) * games / min(times)


def single(**options: Any) -> float:
    env = gymnasium.make(ID, **options)
    env.reset(seed=0)

    def step(action: int) -> None:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()

    return best_rate(step, DICE.integers(4, size=2000).tolist(), 1)


def batch(games: int, **options: Any) -> float:
    envs = gymnasium.make_vec(ID, num_envs=games, **options)
    envs.reset(seed=0)
    return best_rate(envs.step, list(DICE.integers(4, size=(max(4, 65_536 // games), games))), games)


def main() -> None:
    print("Millions of steps a second\nobservation board        1    1,024   65,536  2 threads")
    for observation, boards in [("window", [14, 64]), ("features", [14, 64]), ("planes", [12, 30])]:
        for board in boards:
            options = {"observation": observation, "board": board}
            rates = [single(**options), batch(1024, **options), batch(65_536, **options)]
            rates.append(batch(65_536, threads=2, **options))
            print(f"{observation:11} {board:5}", *(f"{rate / 1e6:8.2f}" for rate in rates), flush=True)


if __name__ == "__main__":
    main()
