"""A Snake bot for the arena: of the moves that are safe now, the one nearest the fruit.

snake-arena duel --green 'exec:python3 greedy.py' --amber easy
"""

import json
import random
import sys
from typing import TypedDict

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Snake(TypedDict):
    """One snake. Its body is a list of [x, y], head first."""

    body: list[list[int]]
    score: int


class State(TypedDict):
    """The keys of the arena's line that this bot reads."""

    mode: str
    width: int
    height: int
    bot_seed: int
    tick: int
    you: int
    fruit: list[int]
    snakes: list[Snake]


def choose(state: State, rng: random.Random) -> str:
    """Return the name of a move."""
    head_x, head_y = state["snakes"][state["you"]]["body"][0]
    fruit_x, fruit_y = state["fruit"]
    taken = {(x, y) for snake in state["snakes"] for x, y in snake["body"][:-1]}

    def cost(move: str) -> tuple[bool, int, float]:
        x, y = head_x + MOVES[move][0], head_y + MOVES[move][1]
        wrapped = (x % state["width"], y % state["height"])
        hits_wall = wrapped != (x, y) and state["mode"] in {"classic", "duel"}
        distance = abs(wrapped[0] - fruit_x) + abs(wrapped[1] - fruit_y)
        return hits_wall or wrapped in taken, distance, rng.random()

    return min(MOVES, key=cost)


def main() -> None:
    """Answer each line of standard input, until the arena closes it."""
    rng = random.Random()
    for line in sys.stdin:
        state: State = json.loads(line)
        if state["tick"] == 0:
            rng.seed(state["bot_seed"])
        print(choose(state, rng), flush=True)


if __name__ == "__main__":
    main()
