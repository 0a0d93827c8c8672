"""Losses at the end of a time loop. Each is made from a step, which peers run under their own kind
of loop.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.evidence.workloads.workload import Draw, Tensor, Workload

State = tuple[Tensor, ...]


@dataclass(frozen=True)
class TimeLoop:
    """`step(parameters, state, item)` gives the next state, and `finish(parameters, state)` the loss."""

    step: Callable[..., State]
    finish: Callable[..., Tensor]
    draw: Callable[
        [Draw], tuple[State, State, Tensor]
    ]  # the parameters, the first state, an item for each step

    @property
    def workload(self) -> Workload:
        step, finish = self.step, self.finish

        def loss(parameters: State, state: State, items: Tensor) -> Tensor:
            for item in items:
                state = step(parameters, state, item)
            return finish(parameters, state)

        return Workload(step.__name__, "time loops", loss, self.draw)


def wave(parameters: State, state: State, push: Tensor) -> State:
    (speed, source), (previous, u) = parameters, state
    curvature = np.roll(u, 1) - 2 * u + np.roll(u, -1)
    return u, 2 * u - previous + speed**2 * curvature + push * source


def reaction_diffusion(parameters: State, state: State, feed: Tensor) -> State:
    (kill,), (u, v) = parameters, state

    def spread(a: Tensor) -> Tensor:
        return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a

    rate = u * v * v
    return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v


def predator_prey(parameters: State, state: State, seen: Tensor) -> State:
    (rates,), (prey, predators, misfit) = parameters, state
    meetings = prey * predators
    prey = prey + 0.002 * (rates[0] * prey - rates[1] * meetings)
    predators = predators + 0.002 * (rates[2] * meetings - rates[3] * predators)
    return prey, predators, misfit + (np.log(prey) - seen) ** 2


def recurrent_network(parameters: State, state: State, x: Tensor) -> State:
    (recurrent, incoming, bias), (hidden,) = parameters, state
    return (np.tanh(hidden @ recurrent + x @ incoming + bias),)


def pendulums(parameters: State, state: State, torque: Tensor) -> State:
    (stiffness, damping), (angle, speed) = parameters, state
    speed = speed + 0.01 * (torque - stiffness * np.sin(angle) - damping * speed)
    return angle + 0.01 * speed, speed


def orbits(parameters: State, state: State, dt: Tensor) -> State:
    (mass,), (position, velocity) = parameters, state
    offsets = position[:, None, :] - position[:, :, None]
    squares = np.sum(offsets * offsets, axis=0) + 0.5
    velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
    return position + dt * velocity, velocity


def _energy(parameters: State, state: State) -> Tensor:
    return np.sum(state[-1] * state[-1])


def _wave(draw: Draw) -> tuple[Any, ...]:
    x, steps = np.linspace(-1, 1, draw.length(20_000)), draw.length(2000)
    pulse = np.exp(-400 * x * x)
    return (0.5 + 0.1 * np.cos(3 * x), pulse), (pulse, pulse.copy()), 1e-4 * np.sin(0.1 * np.arange(steps))


def _reaction(draw: Draw) -> tuple[Any, ...]:
    kill, seed = draw.uniform(float, 0, 1, (128, 128), (128, 128))
    return (0.06 + 0.001 * kill,), (1 - seed / 2, seed / 4), np.full(draw.length(400), 0.035)


def _populations(draw: Draw) -> tuple[Any, ...]:
    return (
        (np.array([1.1, 0.4, 0.1, 0.4]),),
        (np.array(9.0), np.array(4.0), np.array(0.0)),
        *draw.normal(float, 3000),
    )


def _sequence(draw: Draw) -> tuple[Any, ...]:
    *parameters, hidden, items = draw.normal(
        float, (128, 128), (64, 128), 128, (32, 128), (200, 32, 64), deviation=0.08
    )
    return tuple(parameters), (hidden,), items


def _pendulums(draw: Draw) -> tuple[Any, ...]:
    stiffness, damping, angle, speed, torques = draw.uniform(float, 0.1, 1, 5000, 5000, 5000, 5000, 1000)
    return (stiffness, damping), (angle, speed), torques


def _orbits(draw: Draw) -> tuple[Any, ...]:
    position, velocity, mass = draw.uniform(float, 0, 1, (3, 128), (3, 128), 128)
    return (mass / 128,), (position, velocity), np.full(draw.length(200), 0.01)


TIME_LOOPS = (
    TimeLoop(wave, _energy, _wave),
    TimeLoop(reaction_diffusion, _energy, _reaction),
    TimeLoop(predator_prey, lambda parameters, state: state[2], _populations),
    TimeLoop(recurrent_network, _energy, _sequence),
    TimeLoop(pendulums, _energy, _pendulums),
    TimeLoop(orbits, _energy, _orbits),
)
