"""Trains a stock PPO agent on 10x10, and writes a round that `snake --replay agent.json` shows.

Needs `pip install stable-baselines3`.
"""

import time
from pathlib import Path
from statistics import mean

import torch
from snake_engine import SnakeEnv
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

STAGES, STEPS = 10, 40_960


def play(agent: PPO, seed: int) -> tuple[int, str]:
    """The score and the replay of one round."""
    env = SnakeEnv(board=10)
    observation, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action, _ = agent.predict(observation, deterministic=True)
        observation, _, terminated, truncated, info = env.step(action)
    return info["score"], env.replay()


def main() -> None:
    # The network is too small to gain from more.
    torch.set_num_threads(1)
    options = {"board": 10, "rewards": {"crash": -1.0}, "render_mode": None}
    envs = make_vec_env("snake_engine/Solo-v0", n_envs=32, seed=0, env_kwargs=options)
    agent = PPO("MlpPolicy", envs, n_steps=128, batch_size=512, learning_rate=1e-3, device="cpu", seed=0)
    start = time.monotonic()
    for stage in range(1, STAGES + 1):
        agent.learn(STEPS, reset_num_timesteps=False)
        rounds = [play(agent, 1_000_000 + seed) for seed in range(30)]
        fruit = mean(score for score, _ in rounds)
        print(f"{stage * STEPS:7} steps, {time.monotonic() - start:3.0f} s: {fruit:4.1f} fruit", flush=True)
    Path("agent.json").write_text(max(rounds)[1], encoding="utf-8")


if __name__ == "__main__":
    main()
