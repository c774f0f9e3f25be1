import os
import subprocess
import sys
import textwrap
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from snake_engine import UP, Game, SnakeVectorEnv

SOLO, VERSUS = "snake_engine/Solo-v0", "snake_engine/Versus-v0"


def assert_same(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        ours, theirs = [ours[key] for key in theirs], list(theirs.values())
    if isinstance(theirs, tuple | list) or getattr(theirs, "dtype", None) == np.object_:
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(ours, theirs)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("threads", [1, 2, 9])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (SOLO, {"board": 6, "stall_limit": 9}),
        (SOLO, {"board": 4, "max_episode_steps": 3}),
        (SOLO, {"mode": "calm", "board": 5, "fruit": 4, "observation": "window", "random_start": True}),
        (VERSUS, {"rivals": ["easy", "normal"], "maze": "gates", "observation": "planes"}),
    ],
)
def test_the_batch_plays_as_single_games_do(name, options, threads, mode):
    ours = gymnasium.make_vec(name, 5, autoreset_mode=mode, threads=threads, **options)
    theirs = gymnasium.make_vec(name, 5, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, SnakeVectorEnv)
    assert ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert_same(ours.reset(seed=7), theirs.reset(seed=7))
    rounds = 0
    for actions in np.random.default_rng(0).integers(4, size=(120, 5)):
        step = ours.step(actions)
        expected = theirs.step(actions)
        assert_same(step, expected)
        assert all(step[4][key].dtype == expected[4][key].dtype for key in ["score", "action_mask"])
        ended = step[2] | step[3]
        rounds += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded, match=f"game {ended.argmax()} "):
                ours.step(actions)
            assert_same(
                ours.reset(options={"reset_mask": ended})[0], theirs.reset(options={"reset_mask": ended})[0]
            )
    assert rounds > 2
    seeds = [1, None, 2**64 - 1, 4, 5]
    assert_same(ours.reset(seed=seeds), theirs.reset(seed=seeds))


@pytest.mark.parametrize("copy", [True, False])
def test_a_step_overwrites_the_last_only_if_asked_to(copy):
    envs = SnakeVectorEnv(3, board=4, observation="window", autoreset_mode="SameStep", copy=copy)
    envs.reset(seed=0)
    steps = [envs.step([UP] * 3) for _ in range(6)]
    first, second = ([*step[:4], step[4]["action_mask"], step[4]["score"]] for step in steps[:2])
    assert [np.shares_memory(*pair) for pair in zip(first, second, strict=True)] == [not copy] * 6
    assert not np.shares_memory(steps[2][4]["final_obs"][0], steps[5][4]["final_obs"][0])


@pytest.mark.parametrize("keep", [lambda array: array, lambda array: array[3:5, 1], memoryview])
def test_a_large_array_is_not_used_again_while_any_part_is_held(keep):
    envs = SnakeVectorEnv(512, board=12, observation="planes")
    held = []
    for step in range(30):
        observations = envs.step(np.full(512, step % 4))[0] if step else envs.reset(seed=0)[0]
        if step % 3 == 0:
            held.append((keep(observations), np.array(keep(observations))))
    for part, copy in held:
        np.testing.assert_array_equal(part, copy)


def test_what_is_done_to_a_large_array_leaves_no_trace_in_the_next():
    ours, untouched = (SnakeVectorEnv(512, board=12, observation="planes") for _ in range(2))
    assert_same(ours.reset(seed=0), untouched.reset(seed=0))
    addresses = set()
    for _ in range(8):
        observations = ours.step([UP] * 512)[0]
        assert_same(observations, untouched.step([UP] * 512)[0])
        addresses.add(observations.ctypes.data)
        observations += 1
        observations.flags.writeable = False
    assert len(addresses) == 2


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 1, 4], ValueError, r"actions\[2\] must be from 0 to 3, not 4"),
        (np.array([0, -1, 0], dtype=np.int8), ValueError, "not -1"),
        (np.array([0, 1, 256], dtype=np.uint16), ValueError, "not 256"),
        ([0, 1], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], ValueError, r"not \(3, 1\)"),
        (0, ValueError, r"not \(\)"),
        ([0.0, 1.0, 2.0], TypeError, "float64"),
        ([True] * 3, TypeError, "bool"),
    ],
)
def test_bad_actions_are_named_and_change_nothing(actions, error, cause):
    envs = SnakeVectorEnv(3, threads=2, record=True)
    envs.reset(seed=0)
    with pytest.raises(error, match=cause):
        envs.step(actions)
    with pytest.raises(ValueError, match="seed"):
        envs.reset(seed=[5, 6, -1])
    envs.step(np.zeros(6, dtype=np.int64)[::2])
    games = [Game.from_replay(envs.replay(game)) for game in range(3)]
    assert [(game.seed, game.ticks) for game in games] == [(0, 1), (1, 1), (2, 1)]


def test_games_with_no_seed_follow_the_generator():
    def seeds(generator):
        envs = SnakeVectorEnv(3, record=True)
        envs.np_random = np.random.default_rng(generator)
        envs.reset(seed=[None, 1, None], options={"reset_mask": np.array([False, True, True])})
        return [Game.from_replay(envs.replay(game)).seed for game in range(3)]

    assert seeds(0) == seeds(0)
    assert set(seeds(0)) & set(seeds(1)) == {1}


def run(script, **variables):
    command = [sys.executable, "-c", f"from snake_engine import SnakeVectorEnv\n{textwrap.dedent(script)}"]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)


def test_a_batch_that_cannot_fit_in_memory_is_refused():
    result = run("""
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (2**33, 2**33))
        SnakeVectorEnv(2**18, "expert", threads=16)
    """)
    assert "MemoryError: there is not enough memory for 262144 games" in result.stderr


def test_a_step_goes_on_if_the_system_refuses_its_threads():
    script = """
        envs = SnakeVectorEnv(8, threads=4)
        envs.reset(seed=0)
        envs.step([0] * 8)
        print({envs.position(game).snakes[0][0] for game in range(8)})
    """
    # No thread can have a stack this large.
    result = run(script, RUST_MIN_STACK=str(2**60))
    assert result.stdout == "{(7, 6)}\n", result.stderr


def test_a_step_limit_truncates():
    envs = gymnasium.make_vec(SOLO, 2, max_episode_steps=2)
    envs.reset(seed=0)
    assert [envs.step([UP, UP])[3].tolist() for _ in range(3)] == [[False] * 2, [True] * 2, [False] * 2]


def test_a_finished_round_keeps_its_replay():
    envs = SnakeVectorEnv(2, board=4, autoreset_mode="SameStep", record=True, render_mode="ansi")
    envs.reset(seed=10)
    with pytest.raises(ValueError, match="no such replay"):
        envs.replay(1, finished=True)
    for _ in range(4):
        envs.step([UP, UP])
    game = Game.from_replay(envs.replay(1, finished=True))
    assert (game.seed, game.ticks, game.position.end) == (11, 3, "wall")
    assert envs.render()[1] == str(Game.from_replay(envs.replay(1)))
    with pytest.raises(IndexError):
        envs.position(2)


def test_a_step_lets_other_threads_run():
    """A second caller finds the batch in use, which it could not while the first held the GIL."""
    envs = SnakeVectorEnv(16, "expert", board=11)
    envs.reset(seed=0)
    found_busy = threading.Event()

    def play():
        for _ in range(2000):
            if not found_busy.is_set():
                envs.step([UP] * 16)

    player = threading.Thread(target=play)
    player.start()
    while player.is_alive():
        try:
            envs.position(0)
        except RuntimeError:
            found_busy.set()
    assert found_busy.is_set()
