import copy
import pickle
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from snake_engine import BOTS, DOWN, MAZES, RIGHT, UP, Bot, Game, Position, render, render_rgb


def test_the_readme_runs(tmp_path):
    readme = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    (script := tmp_path / "readme.py").write_text(
        "".join(re.findall(r"```python\n(.*?)```", readme, re.DOTALL))
    )
    assert runpy.run_path(str(script))["observations"].shape == (1024, 11, 11)


def test_a_diagram_is_a_position():
    position = Position("duel fruit=2\n>>G#...*\n........\n........\n*....A<<")
    assert (position.mode, position.board, position.scores, position.end) == ("duel", (8, 4), [0, 0], None)
    assert (position.walls, position.fruits) == ([(3, 0)], [(7, 0), (0, 3)])
    assert (position.snakes[1], position.safe_actions()) == ([(5, 3), (6, 3), (7, 3)], [DOWN])
    assert {position, eval(repr(position)), pickle.loads(pickle.dumps(position))} == {Position(str(position))}
    assert Game(position).step(RIGHT, UP) == ["crashed", "survived"]
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to 1, not 2"):
        position.safe_actions(2)
    with pytest.raises(ValueError, match="expected 2 move"):
        Game(position).step(UP)


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_of_a_game_is_apart_from_it_and_draws_the_same_fruit(clone):
    game, bot = Game(seed=7, board=8, fruit=2), Bot("shortest")
    game.step(UP)
    twin = clone(game)
    for _ in range(40):
        action = bot.choose(game.position)
        game.step(action)
        assert twin != game
        twin.step(action)
        assert (twin, twin.checksum()) == (game, game.checksum())
    assert game.position.scores[0] > 3
    assert Game.from_replay(game.replay(), ticks=1).ticks == 1


def test_champion_fills_an_odd_board_and_then_a_maze():
    assert "champion:fast" in BOTS
    bot = Bot("champion:fast")
    for game in [Game(board=(7, 5)), Game(maze=MAZES[7])]:
        while not game.is_over:
            game.step(bot.choose(game.position))
        assert game.position.end == "filled"
    with pytest.raises(ValueError, match="champion"):
        bot.choose(Game(snakes=2).position)


def fill(bot, **rules):
    game = Game(seed=7, **rules)
    while not game.is_over and game.ticks < 40_000:
        game.step(bot.choose(game.position))
    return game


def test_a_bot_tells_apart_mazes_with_as_many_walls():
    assert len(Position.start(maze="courtyard").walls) == len(Position.start(maze="rooms").walls)
    bot = Bot("loop")
    assert [fill(bot, maze=maze).position.end for maze in ["courtyard", "rooms"]] == ["filled"] * 2


@pytest.mark.parametrize("name", ["champion", "wanderer"])
def test_a_bot_that_is_reset_plays_as_a_new_one(name):
    bot = Bot(name)
    first = fill(bot, board=8)
    bot.reset()
    assert fill(bot, board=8) == first


def test_a_folder_is_not_a_maze(tmp_path):
    with pytest.raises((IsADirectoryError, PermissionError), match="maze"):
        Position.start(maze=tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_maze_file_reads_as_its_text_does(tmp_path, encoding):
    text = "#...\r\n....\r\n....\r\n...#\r\n"
    (path := tmp_path / "maze.txt").write_bytes(text.encode(encoding))
    assert Position.start(maze=path) == Position.start(maze=str(path)) == Position.start(maze=text)
    assert Position.start(maze=path).walls == [(0, 0), (3, 3)]


def test_a_picture_shows_each_thing_where_it_is():
    image = render_rgb(Position("wrap\nG.>>\n....\n#...\n...*"))
    assert (image.shape, image.dtype) == ((64, 64, 3), np.uint8)
    colours = [tuple(image[y * 16 + 8, x * 16 + 8]) for x, y in [(0, 0), (1, 0), (2, 0), (0, 2), (3, 3)]]
    assert colours == [render.EYE, render.LAWN[1], render.SNAKES[0], render.WALL, render.FRUIT]
