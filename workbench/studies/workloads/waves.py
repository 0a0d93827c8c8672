"""Programs on complex numbers."""

import numpy as np
import scipy  # type: ignore[import-untyped]

from workbench.evidence.workloads.workload import Draw, Tensor, Workload


def julia(z: Tensor, c: complex, limit: int) -> Tensor:
    count = np.zeros(z.shape, np.int32)
    for _ in range(limit):
        inside = np.abs(z) < 2
        z[inside] = z[inside] ** 2 + c
        count += inside
    return count


def split_step(psi: Tensor, potential: Tensor, k2: Tensor, dt: float, steps: int) -> Tensor:
    for _ in range(steps):
        psi = psi * np.exp(-0.5j * dt * (potential + np.abs(psi) ** 2))
        psi = np.fft.ifft2(np.exp(-0.5j * dt * k2) * np.fft.fft2(psi))
        psi *= np.exp(-0.5j * dt * (potential + np.abs(psi) ** 2))
    return psi


def beam(positions: Tensor, directions: Tensor, weights: Tensor) -> Tensor:
    phase = np.exp(2j * np.pi * (directions @ positions.T))
    response = phase @ weights.conj()
    return 10 * np.log10(response.real**2 + response.imag**2), np.angle(response)


def thin_film(wavelengths: Tensor, indices: Tensor, thicknesses: Tensor) -> Tensor:
    """The reflectance of a stack of absorbing layers, from the substrate upwards."""
    reflected = np.zeros(len(wavelengths), complex)
    for layer in range(len(indices) - 1, 0, -1):
        fresnel = (indices[layer - 1] - indices[layer]) / (indices[layer - 1] + indices[layer])
        delayed = reflected * np.exp(4j * np.pi * indices[layer] * thicknesses[layer] / wavelengths)
        reflected = (fresnel + delayed) / (1 + fresnel * delayed)
    return np.abs(reflected) ** 2


def phase_retrieval(source: Tensor, target: Tensor, rounds: int) -> Tensor:
    """Gerchberg and Saxton's method."""
    field = source.astype(complex)
    for _ in range(rounds):
        far = scipy.fft.fft2(field)
        near = scipy.fft.ifft2(target * np.exp(1j * np.angle(far)))
        field = source * np.exp(1j * np.angle(near))
    return field


def _plane(draw: Draw) -> tuple[Tensor, ...]:
    x = np.linspace(-1.5, 1.5, draw.length(500))
    return x + 1j * x[:, None], -0.4 + 0.3j, 40


def _packet(draw: Draw) -> tuple[Tensor, ...]:
    side = draw.length(256)
    x, k = np.linspace(-4, 4, side), np.fft.fftfreq(side, 8 / side)
    radius = x[:, None] ** 2 + x**2
    return np.exp(-radius).astype(complex), radius, k[:, None] ** 2 + k**2, 0.01, 10


def _antennas(draw: Draw) -> tuple[Tensor, ...]:
    directions, real, imaginary = draw.normal(float, (20_000, 3), 96, 96)
    return *draw.uniform(float, 0, 1, (96, 3)), directions, real + 1j * imaginary


def _stack(draw: Draw) -> tuple[Tensor, ...]:
    real, loss, thicknesses = draw.uniform(float, 1, 2, 30, 30, 30)
    return np.linspace(400, 800, draw.length(40_000)), real + 0.01j * loss, 60 * thicknesses


WORKLOADS = (
    Workload("julia", "complex", julia, _plane),
    Workload("split_step", "complex", split_step, _packet),
    Workload("beam", "complex", beam, _antennas),
    Workload("thin_film", "complex", thin_film, _stack),
    Workload(
        "phase_retrieval",
        "complex",
        phase_retrieval,
        lambda d: (*d.uniform(float, 1, 2, (256, 256), (256, 256)), 5),
    ),
)
