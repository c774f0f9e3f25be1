"""A Snake bot for the arena: of the moves that are safe now, the one nearest a fruit.

snake-arena duel --green 'exec:python3 greedy.py' --amber easy
"""

import json
import random
import sys
from typing import TypedDict

MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Snake(TypedDict):
    """One snake. Its body is a list of [x, y], head first, and empty once it is out."""

    body: list[list[int]]
    score: int


class Lawn(TypedDict, total=False):
    """Version 1 of the line has only `fruit`, and version 2 has the others."""

    fruit: list[int]
    fruits: list[list[int]]
    walls: list[str]
    wrap: bool


class State(Lawn):
    """The keys of the arena's line that this bot reads."""

    mode: str
    width: int
    height: int
    bot_seed: int
    tick: int
    you: int
    snakes: list[Snake]


def choose(state: State, rng: random.Random) -> str:
    """Return the name of a move."""
    head_x, head_y = state["snakes"][state["you"]]["body"][0]
    fruits = state["fruits"] if "fruits" in state else [state["fruit"]]
    wraps = state.get("wrap", state["mode"] in {"wrap", "calm"})
    walls = state.get("walls")
    taken = {(x, y) for snake in state["snakes"] for x, y in snake["body"][:-1]}

    def cost(move: str) -> tuple[bool, int, float]:
        x, y = head_x + MOVES[move][0], head_y + MOVES[move][1]
        on_board = 0 <= x < state["width"] and 0 <= y < state["height"]
        hits_edge = not (on_board or wraps)
        x, y = x % state["width"], y % state["height"]
        hits_wall = walls is not None and walls[y][x] == "#"
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy in fruits), default=0)
        return hits_edge or hits_wall or (x, y) in taken, distance, rng.random()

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
