"""PettingZoo's parallel API."""

import operator
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space
from pettingzoo import ParallelEnv

from snake_engine._native import COLOURS, Position
from snake_engine.options import METADATA, Observation, Options, random_seed
from snake_engine.single import SingleGame

Infos = dict[str, dict[str, Any]]


class SnakeParallelEnv(ParallelEnv[str, Observation, Any]):
    """A duel or a melee whose agents are named by their colours. `bots` gives seats to built-in bots."""

    metadata = METADATA | {"name": "snake_engine_v0"}

    def __init__(self, snakes: int = 2, bots: Mapping[str, str] | None = None, **options: Any) -> None:
        self._options = Options(**options)
        start, colours, bots = self._options.start(snakes), COLOURS[:snakes], bots or {}
        if not isinstance(bots, Mapping) or not all(isinstance(name, str | None) for name in bots.values()):
            raise TypeError(f"bots must be a dict such as {{'amber': 'expert'}}, not {bots!r}")
        if strangers := set(bots) - set(colours):
            raise ValueError(f"bots: {strangers.pop()!r} is none of {', '.join(colours)}")
        self._game = SingleGame(self._options, start, [bots.get(colour) for colour in colours])
        self.render_mode = self._options.render_mode
        self.possible_agents = [colour for colour in colours if bots.get(colour) is None]
        self.agents = []
        self._has_reset = False
        self.action_spaces = {agent: Discrete(4) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: self._options.space(self._game.batch) for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        if seed is None and not self._has_reset:
            seed = random_seed(np.random.default_rng())
        observations, masks, scores = self._game.batch.reset([(0, seed)])
        self._has_reset = True
        self.agents = list(self.possible_agents)
        return self._by_agent(observations), self._infos(masks, scores)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Takes an action for each of `agents`. Those of snakes that are out are ignored."""
        if not self.agents:
            raise ResetNeeded("no agent is playing: call reset")
        if strangers := set(actions) - set(self.possible_agents):
            raise ValueError(f"there is no agent {strangers.pop()!r}")
        numbers = [_action(agent, actions) if agent in self.agents else 0 for agent in self.possible_agents]
        observations, masks, scores, *results = self._game.batch.step(np.array(numbers, dtype=np.int64))
        seen, infos = self._by_agent(observations), self._infos(masks, scores)
        rewards, terminated, truncated = (self._by_agent(result.tolist()) for result in results)
        self.agents = [agent for agent in self.agents if not terminated[agent] and not truncated[agent]]
        return seen, rewards, terminated, truncated, infos

    def render(self) -> Any:
        return self._options.render(self.position)

    @property
    def position(self) -> Position:
        """What a `Bot` needs in order to choose."""
        return self._game.batch.position(0)

    def replay(self) -> str:
        """The round so far, as a replay's text."""
        return self._game.replay()

    def _by_agent(self, values: Any) -> dict[str, Any]:
        return {agent: values[i] for i, agent in enumerate(self.possible_agents) if agent in self.agents}

    def _infos(self, masks: Any, scores: Any) -> Infos:
        infos = [
            {"action_mask": mask, "score": int(score)} for mask, score in zip(masks, scores, strict=True)
        ]
        return self._by_agent(infos)


def _action(agent: str, actions: Mapping[str, Any]) -> int:
    if agent not in actions:
        raise ValueError(f"there is no action for {agent!r}")
    message = f"the action of {agent!r} must be a whole number from 0 to 3, not {actions[agent]!r}"
    try:
        action = operator.index(actions[agent])
    except TypeError:
        raise TypeError(message) from None
    if action not in range(4):
        raise ValueError(message)
    return action
