"""One game, as the Gymnasium and PettingZoo environments hold it."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from snake_engine._native import Batch, Position
from snake_engine.options import Options

ACTIONS = {"U": 0, "R": 1, "D": 2, "L": 3, "-": 0}


class SingleGame:
    """A batch of one that can be copied and pickled mid-round."""

    def __init__(self, options: Options, start: Position, seats: Sequence[str | None]) -> None:
        self.options, self.start, self.seats = options, start, list(seats)
        self.batch: Batch = options.batch(start, seats)

    def replay(self) -> str:
        text = self.batch.replay(0, False)
        assert text is not None, "a single game always records"
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return SingleGame, (self.options, self.start, self.seats), self.replay()

    def __setstate__(self, text: str) -> None:
        # Playing the learners' moves again also restores what the bots remember.
        replay = json.loads(text)
        self.batch.reset([(0, replay["seed"])])
        learners = [moves for moves, bot in zip(replay["moves"], self.seats, strict=True) if bot is None]
        for letters in zip(*learners, strict=True):
            self.batch.step(np.array([ACTIONS[letter] for letter in letters], dtype=np.int64))
