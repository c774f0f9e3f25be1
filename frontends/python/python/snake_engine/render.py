"""Pictures of positions."""

import numpy as np
from numpy.typing import NDArray

from snake_engine._native import Position

CELL = 16
LAWN = [(170, 215, 100), (162, 208, 92)]
WALL = (52, 104, 56)
FRUIT = (222, 56, 48)
EYE = (16, 16, 16)
# In the order of COLOURS.
SNAKES = [
    (24, 128, 72),
    (240, 160, 24),
    (56, 104, 224),
    (240, 112, 176),
    (16, 160, 168),
    (152, 32, 40),
    (248, 248, 240),
    (168, 128, 232),
]


def render_rgb(position: Position) -> NDArray[np.uint8]:
    """The position as `[height, width, 3]` bytes, with 16 pixels to a cell."""
    width, height = position.board
    squares = np.add.outer(np.arange(height), np.arange(width)) % 2
    image: NDArray[np.uint8] = np.array(LAWN, dtype=np.uint8)[squares]
    image = image.repeat(CELL, axis=0).repeat(CELL, axis=1)

    def fill(a: tuple[int, int], b: tuple[int, int], margin: int, colour: tuple[int, int, int]) -> None:
        (left, right), (top, bottom) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
        rows = slice(top * CELL + margin, (bottom + 1) * CELL - margin)
        image[rows, left * CELL + margin : (right + 1) * CELL - margin] = colour

    for cell in position.walls:
        fill(cell, cell, 0, WALL)
    for cell in position.fruits:
        fill(cell, cell, 3, FRUIT)
    for body, colour in zip(position.snakes, SNAKES, strict=False):
        for cell, ahead in zip(body[1:], body, strict=False):
            crosses_edge = abs(cell[0] - ahead[0]) + abs(cell[1] - ahead[1]) > 1
            fill(cell, cell if crosses_edge else ahead, 3, colour)
        for head in body[:1]:
            fill(head, head, 1, colour)
            fill(head, head, 6, EYE)
    return image
