from collections.abc import Sequence
from os import PathLike
from typing import Any, Self, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = ["BOTS", "COLOURS", "MAZES", "Batch", "Bot", "Game", "Position", "__version__"]

__version__: str
BOTS: tuple[str, ...]
COLOURS: tuple[str, ...]
MAZES: tuple[str, ...]

_Cell: TypeAlias = tuple[int, int]
_Seen: TypeAlias = tuple[NDArray[Any], NDArray[np.int8], NDArray[np.uint32]]

@final
class Position:
    def __new__(cls, diagram: str) -> Self: ...
    @staticmethod
    def start(
        *,
        snakes: int = 1,
        mode: str = "classic",
        board: int | tuple[int, int] | str | None = None,
        maze: str | PathLike[str] | None = None,
        fruit: int = 1,
        target: int | None = None,
    ) -> Position: ...
    @property
    def mode(self) -> str: ...
    @property
    def board(self) -> tuple[int, int]: ...
    @property
    def snakes(self) -> list[list[_Cell]]: ...
    @property
    def scores(self) -> list[int]: ...
    @property
    def fruits(self) -> list[_Cell]: ...
    @property
    def walls(self) -> list[_Cell]: ...
    @property
    def end(self) -> str | None: ...
    def safe_actions(self, seat: int = 0) -> list[int]: ...

@final
class Game:
    def __new__(cls, start: Position | None = None, *, seed: int | None = None, **rules: Any) -> Self: ...
    @staticmethod
    def from_replay(text: str, ticks: int | None = None) -> Game: ...
    def step(self, *actions: SupportsIndex) -> list[str]: ...
    @property
    def position(self) -> Position: ...
    @property
    def seed(self) -> int: ...
    @property
    def ticks(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    def checksum(self) -> int: ...
    def replay(self) -> str: ...
    def copy(self) -> Game: ...

@final
class Bot:
    def __new__(cls, name: str, seed: int | None = None) -> Self: ...
    def choose(self, position: Position, seat: int = 0) -> int: ...

@final
class Batch:
    def __new__(
        cls,
        start: Position,
        seats: Sequence[str | None],
        *,
        observation: str,
        radius: int,
        rewards: dict[str, float],
        stall_limit: int | None,
        random_start: bool,
        seed: int,
        games: int = 1,
        threads: int = 1,
        autoreset: str = "Disabled",
        record: bool = True,
        copy: bool = True,
    ) -> Self: ...
    def reset(self, games: Sequence[tuple[int, int | None]]) -> _Seen: ...
    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[*_Seen, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]: ...
    def step_one(
        self, action: SupportsIndex
    ) -> tuple[NDArray[Any], NDArray[np.int8], int, float, bool, bool]: ...
    def last(self) -> _Seen | None: ...
    def position(self, game: int) -> Position: ...
    def replay(self, game: int, finished: bool) -> str | None: ...
