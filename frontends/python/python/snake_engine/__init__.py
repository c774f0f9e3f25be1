"""Snake for learning agents. Importing this registers "snake_engine/Solo-v0" and "snake_engine/Versus-v0"."""

from typing import TYPE_CHECKING, Any

import gymnasium

from snake_engine._native import BOTS, COLOURS, MAZES, Bot, Game, Position, __version__
from snake_engine.env import SnakeEnv
from snake_engine.render import render_rgb
from snake_engine.vector import SnakeVectorEnv

if TYPE_CHECKING:
    from snake_engine.parallel import SnakeParallelEnv

__all__ = [
    "BOTS",
    "COLOURS",
    "DOWN",
    "LEFT",
    "MAZES",
    "RIGHT",
    "UP",
    "Bot",
    "Game",
    "Position",
    "SnakeEnv",
    "SnakeVectorEnv",
    "__version__",
    "parallel_env",
    "render_rgb",
]

UP, RIGHT, DOWN, LEFT = range(4)


def parallel_env(snakes: int = 2, **options: Any) -> "SnakeParallelEnv":
    """A duel or a melee for PettingZoo's parallel API."""
    # PettingZoo is slow to import, and most users never need it.
    from snake_engine.parallel import SnakeParallelEnv

    return SnakeParallelEnv(snakes, **options)


for _name, _rivals in [("Solo", []), ("Versus", ["normal"])]:
    gymnasium.register(
        f"snake_engine/{_name}-v0",
        entry_point="snake_engine:SnakeEnv",
        vector_entry_point="snake_engine:SnakeVectorEnv",
        kwargs={"rivals": _rivals},
        # The environments make these checks themselves, and each wrapper would cost as much as a step.
        order_enforce=False,
        disable_env_checker=True,
    )
