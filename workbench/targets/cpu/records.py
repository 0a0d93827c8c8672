"""Moves between interleaved records in memory and one vector per field, with shuffles.

With lanes across rows of 10, a field is every tenth element. Ten whole loads and some shuffles get all
ten fields for much less than loading each lane. An even stride is halved first, which shares the work.
An odd one visits every lane once, so blends, which are cheaper than shuffles, do all but the last step.
"""

from collections.abc import Sequence

from workbench.targets.cpu.emission import CpuEmission


def extract_field(code: CpuEmission, type: str, vectors: Sequence[str], field: int) -> str:
    """Every `len(vectors)`-th element of the vectors laid end to end, from `field` on."""
    width, stride = code.mapping.width, len(vectors)
    if stride % 2 == 0:
        pairs = zip(vectors[::2], vectors[1::2], strict=True)
        halved = [pick_lanes(code, type, pair, range(field % 2, 2 * width, 2)) for pair in pairs]
        return extract_field(code, type, halved, field // 2)
    picks = range(field, stride * width, stride)
    if not _prefers_blends(code, stride):
        return pick_lanes(code, type, vectors, picks)
    blended = pick_lanes(code, type, vectors, sorted(picks, key=lambda pick: pick % width))
    return pick_lanes(code, type, [blended], [pick % width for pick in picks])


def interleave_fields(code: CpuEmission, type: str, fields: Sequence[str]) -> list[str]:
    """The inverse of `extract_field`, for all fields."""
    width, stride = code.mapping.width, len(fields)
    if stride % 2 == 0 and stride > 2:
        even, odd = (interleave_fields(code, type, fields[parity::2]) for parity in (0, 1))
        return [
            vector for pair in zip(even, odd, strict=True) for vector in interleave_fields(code, type, pair)
        ]
    positions = range(stride * width)
    picks = [position % stride * width + position // stride for position in positions]
    if _prefers_blends(code, stride):
        lanes = [sorted(range(width), key=lambda n: (n * stride + field) % width) for field in range(stride)]
        fields = [
            pick_lanes(code, type, [vector], order) for vector, order in zip(fields, lanes, strict=True)
        ]
        picks = [position % stride * width + position % width for position in positions]
    return [pick_lanes(code, type, fields, picks[start : start + width]) for start in positions[::width]]


def _prefers_blends(code: CpuEmission, stride: int) -> bool:
    """Blends suit odd strides, except 3 with AVX-512, which picks from three vectors in two shuffles."""
    return stride % 2 == 1 and (stride > 3 or code.mapping.vector_bytes < 64)


def pick_lanes(code: CpuEmission, type: str, vectors: Sequence[str], picks: Sequence[int]) -> str:
    """The elements at `picks` of the vectors laid end to end."""
    width = code.mapping.width
    picks = [vectors.index(vectors[pick // width]) * width + pick % width for pick in picks]
    first, *others = sorted({pick // width for pick in picks})
    result, lanes = vectors[first], [pick % width for pick in picks]
    if not others and lanes == list(range(width)):
        return result
    for source in others or [first]:
        lanes = [
            width + p % width if p // width == source else kept for p, kept in zip(picks, lanes, strict=True)
        ]
        result = code.named(type, code.call(f"shuffle_{type}", result, vectors[source], *lanes))
        lanes = list(range(width))
    return result


def shuffles_per_field(stride: int) -> int:
    """The shuffles that one field costs, when all fields of the record are wanted."""
    return 1 + shuffles_per_field(stride // 2) if stride % 2 == 0 else stride - 1
