"""Packs a selection by a mask into an array of run-time length, for the uses that need its order."""

import math

from workbench.frontends.lengths.affine import Affine
from workbench.frontends.lengths.extents import along, extent_of
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.numpy.masked import Masked, packed
from workbench.frontends.tracing.dispatch import lowers
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.tracer import UNKNOWN_LENGTH, is_number, new_array
from workbench.ir.dtypes import INT32, INT64, TensorType
from workbench.ir.sizes import at_most


@lowers(packed)
def _packed(selection: Masked) -> object:
    spread, mask, builder = selection.spread, selection.mask, selection.recording.builder
    if selection.ndim != selection.trailing + 1 or not is_number(spread.dtype) or not spread.size:
        raise Unsupported(UNKNOWN_LENGTH)
    if mask.ndim > 1 and mask.read().lengths:
        raise Unsupported(UNKNOWN_LENGTH)
    room, others = math.prod(mask.shape), spread.shape[mask.ndim :]
    flat = builder.reshape(mask.read(), (room,))
    is_taken = builder.cast(flat, INT64)
    # An element that is not taken lands where the next one that is will overwrite it, or past the length.
    counts = builder.cast(flat, INT32) if at_most(room, (1 << 31) - 1) else is_taken
    places = builder.cast(builder.apply("subtract", builder.scan("add", counts, 0), counts), INT64)
    shape = room, *others
    indices = [along(places, shape, 0), *(builder.iota(shape, axis) for axis in range(1, len(shape)))]
    holder = builder.empty(TensorType((max(room, 2), *others), spread.dtype))
    array = new_array(builder.scatter(holder, indices, builder.reshape(spread.read(), shape), inside=True))
    array.storage.refusal = "it writes to a part of a selection by a mask"
    spread.storage.aliases = (*spread.storage.aliases, array.storage)
    count = Affine.of(builder.reduce("add", is_taken, [0])).at_least(0).at_most(room)
    return Varying.of(array, (extent_of(count, room), *others))
