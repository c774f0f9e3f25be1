import copy
import json
import os
import pickle
import subprocess

import gymnasium
import numpy as np
import pytest
import snake_engine
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test
from snake_engine import DOWN, LEFT, RIGHT, UP, Bot, Game

SOLO, VERSUS = "snake_engine/Solo-v0", "snake_engine/Versus-v0"


@pytest.mark.parametrize("observation", ["features", "window", "planes"])
@pytest.mark.parametrize(
    ("name", "options"),
    [(SOLO, {}), (SOLO, {"mode": "calm", "maze": "pond", "fruit": 3}), (VERSUS, {"rivals": ["easy"] * 3})],
)
def test_gymnasium_accepts_it(name, options, observation):
    check_env(gymnasium.make(name, observation=observation, **options).unwrapped)


@pytest.mark.parametrize("options", [{}, {"snakes": 4, "mode": "wrap", "bots": {"blue": "normal"}}])
def test_pettingzoo_accepts_it(options):
    parallel_api_test(snake_engine.parallel_env(**options), num_cycles=300)
    parallel_seed_test(lambda: snake_engine.parallel_env(**options))


def test_a_seed_starts_the_engines_round():
    env = gymnasium.make(SOLO, mode="classic", board=14, render_mode="ansi")
    env.reset(seed=20270102)
    steps = [env.step(action) for action in [RIGHT, np.int32(RIGHT), np.array(DOWN), DOWN]]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 3 + [(1, False, False)]
    assert steps[3][4]["action_mask"].tolist() == [0, 1, 1, 1]
    assert json.loads(env.unwrapped.replay())["moves"] == ["RRDD"]
    assert env.render() == str(env.unwrapped.game())
    assert not np.shares_memory(steps[0][0], steps[1][0])


def test_a_stall_is_truncated_and_a_crash_terminated():
    env = gymnasium.make(SOLO, stall_limit=4, rewards={"crash": -2, "step": 0.5})
    with pytest.raises(ResetNeeded):
        env.step(UP)
    env.reset(seed=20270102)
    assert [env.step(action)[1:4] for action in [UP, LEFT, DOWN, RIGHT]][2:] == [
        (0.5, False, False),
        (0.5, False, True),
    ]
    with pytest.raises(ResetNeeded):
        env.step(UP)
    env = gymnasium.make(SOLO, board=4, stall_limit=2, rewards={"crash": -2})
    env.reset(seed=0)
    assert [env.step(RIGHT)[1:4] for _ in range(2)][1] == (-2, True, False)


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (4, ValueError),
        (-1, ValueError),
        (2**70, ValueError),
        (1.0, TypeError),
        ("up", TypeError),
        (None, TypeError),
        (np.array([1, 2]), TypeError),
    ],
)
def test_a_bad_action_is_named_and_changes_nothing(action, error):
    env, duel = gymnasium.make(SOLO), snake_engine.parallel_env()
    env.reset(seed=0)
    duel.reset(seed=0)
    for step in [env.step, Game().step, lambda action: duel.step({"green": UP, "amber": action})]:
        with pytest.raises(error, match="action") as raised:
            step(action)
        assert repr(action) in str(raised.value)
    assert env.unwrapped.game().ticks == Game.from_replay(duel.replay()).ticks == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "daily"}, "classic, wrap, calm"),
        ({"board": 65}, "4 to 64"),
        ({"board": (10, -1)}, "board"),
        ({"maze": "pond", "board": 10}, "the maze is 20x20"),
        ({"maze": "ponds"}, "none of corners, pond"),
        ({"maze": "....\n...\n"}, "row 2"),
        ({"fruit": 17}, "1 to 16"),
        ({"target": 3}, "two snakes"),
        ({"observation": "pixels"}, "pixels"),
        ({"observation": "window", "radius": 0}, "radius"),
        ({"rewards": {"apple": 1}}, "apple"),
        ({"rewards": {"fruit": float("nan")}}, "NaN"),
        ({"stall_limit": 0}, "stall_limit must be a whole number from 1"),
        ({"fruit": 2**70}, "fruit must be"),
        ({"rivals": "easy", "target": -1}, "target must be a whole number from 1"),
        ({"rewards": None}, "rewards must be"),
        ({"rivals": None}, "rivals must be"),
        ({"rivals": [None]}, "rivals must be"),
        ({"rivals": [Bot("easy")]}, "rivals must be"),
        ({"rivals": ["easy"] * 4, "maze": "corners"}, "no start for 5"),
        ({"render_mode": "human"}, "human"),
        ({"rivals": "champion"}, "champion"),
        ({"rivals": ["easy"] * 8}, "1 to 8"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises((ValueError, TypeError, OSError), match=cause):
        snake_engine.SnakeEnv(**options)


def test_a_melee_drops_each_agent_as_it_dies():
    env = snake_engine.parallel_env(snakes=3, board=(10, 4))
    env.reset(seed=0)
    _, _, terminated, truncated, _ = env.step({"green": UP, "amber": UP, "blue": DOWN})
    assert (terminated, any(truncated.values())) == ({"green": False, "amber": False, "blue": True}, False)
    assert env.agents == ["green", "amber"]
    with pytest.raises(ValueError, match="no action for 'amber'"):
        env.step({"green": UP})
    assert env.step({"green": UP, "amber": RIGHT})[2] == {"green": True, "amber": True}
    assert env.position.end == "amber"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_an_environment_goes_on_as_it_does(clone):
    env = gymnasium.make(VERSUS, rivals=["expert:50", "normal"], board=11, random_start=True).unwrapped
    env.reset(seed=3)
    teacher = Bot("normal")
    for _ in range(6):
        env.step(teacher.choose(env.position))
    twin = clone(env)
    for _ in range(200):
        action = teacher.choose(env.position)
        if any(env.step(action)[2:4]) | any(twin.step(action)[2:4]):
            assert env.replay() == twin.replay()
            env.reset()
            twin.reset()
    assert env.replay() == twin.replay()


@pytest.mark.parametrize("make", [snake_engine.SnakeEnv, snake_engine.parallel_env])
def test_copies_of_an_environment_with_no_seed_play_different_rounds(make):
    template = make()
    copies = [template, copy.deepcopy(template), pickle.loads(pickle.dumps(template))]
    for env in copies:
        env.reset()
    assert len({json.loads(env.replay())["seed"] for env in copies}) == 3


@pytest.mark.parametrize(
    ("name", "bot", "options"),
    [
        (SOLO, "shortest", {"board": 10}),
        (VERSUS, "expert:200", {"rivals": ["easy"] * 2, "maze": "pond", "random_start": True}),
    ],
)
def test_the_arena_verifies_an_episode(name, bot, options):
    env, teacher, total = gymnasium.make(name, fruit=3, **options).unwrapped, Bot(bot), 0
    env.reset(seed=5)
    while True:
        _, reward, terminated, truncated, _ = env.step(teacher.choose(env.position))
        total += reward
        if terminated or truncated:
            break
    command = [os.environ.get("SNAKE_ARENA", "snake-arena"), "verify", "--json", "-"]
    verdict = subprocess.run(command, input=env.replay(), capture_output=True, text=True, check=True)
    assert json.loads(verdict.stdout)["scores"][0] == total > 0
