import numpy as np


def cool(u, rates):
    for t in range(len(rates)):
        u[1:-1] += rates[t] * (u[2:] + u[:-2] - 2 * u[1:-1])
    return np.sort(u)[::2] * 2


def inputs(rng):
    return rng.random(300), rng.random(80) / 4
