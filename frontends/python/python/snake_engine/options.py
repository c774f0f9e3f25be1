"""The options that every environment takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from snake_engine._native import Batch, Position
from snake_engine.render import render_rgb

RENDER_MODES = ["ansi", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 8}

Observation = NDArray[Any]
Frame = str | NDArray[np.uint8]


@dataclass(frozen=True, kw_only=True)
class Options:
    """See docs/learning.md for each."""

    mode: str = "classic"
    board: int | Sequence[int] | str | None = None
    maze: str | PathLike[str] | None = None
    fruit: int = 1
    target: int | None = None
    observation: str = "features"
    radius: int = 5
    rewards: Mapping[str, float] = field(default_factory=dict)
    stall_limit: int | None = None
    random_start: bool = False
    render_mode: str | None = None

    def __post_init__(self) -> None:
        if self.render_mode not in [None, *RENDER_MODES]:
            raise ValueError(f"render_mode must be None, 'ansi' or 'rgb_array', not {self.render_mode!r}")
        if not isinstance(self.rewards, Mapping):
            raise TypeError(f"rewards must be a dict such as {{'crash': -1}}, not {self.rewards!r}")

    def start(self, snakes: int) -> Position:
        return Position.start(
            snakes=snakes,
            mode=self.mode,
            board=self.board,
            maze=self.maze,
            fruit=self.fruit,
            target=self.target,
        )

    def batch(self, start: Position, seats: Sequence[str | None], **more: Any) -> Batch:
        return Batch(
            start,
            seats,
            observation=self.observation,
            radius=self.radius,
            rewards=dict(self.rewards),
            stall_limit=self.stall_limit,
            random_start=self.random_start,
            **more,
        )

    def space(self, batch: Batch) -> Box:
        """The space of one learner's observations."""
        example = batch.reset([])[0]
        return Box(0, 5 if self.observation == "window" else 1, example.shape[1:], example.dtype.type)

    def render(self, position: Position) -> Frame | None:
        if self.render_mode is None:
            return None
        return str(position) if self.render_mode == "ansi" else render_rgb(position)


def seats_with(rivals: str | Sequence[str]) -> list[str | None]:
    """The learner is green, and the bots come after it."""
    names = [rivals] if isinstance(rivals, str) else rivals
    if not isinstance(names, Sequence) or not all(isinstance(name, str) for name in names):
        raise TypeError(f"rivals must be a bot's name or a list of names, not {rivals!r}")
    return [None, *names]


def random_seed(generator: np.random.Generator) -> int:
    """For a first `reset` with no seed. It is drawn no sooner, so that copies of a new environment differ."""
    # JavaScript tools would round a larger one in a replay.
    return int(generator.integers(2**52))
