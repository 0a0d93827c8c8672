"""Prints the transposition of a square of vectors in registers."""

from workbench.targets.printing.conventions import passed
from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer


def print_register_transpose(
    helpers: Helpers,
    name: str,
    element: str,
    lanes: int,
    source_row: int,
    target_row: int,
    ahead: int,
    sizes: tuple[int, ...],
) -> str:
    """A C function that transposes `lanes` by `lanes` elements, by swapping ever smaller blocks.

    `source_row` and `target_row` are strides. Unless `ahead` is 0, it prefetches that many elements past each
    row.
    """
    type, out = helpers.use(f"{element}x{lanes}"), Writer()
    load, store = helpers.use(f"load_{type}"), helpers.use(f"store_{type}")
    with out.block(
        f"static inline void {name}(const {element} *source, {element} *target{passed(sizes, 'int64_t')})"
    ):
        for row in range(lanes):
            out.line(f"{type} row{row} = {load}(source + {row * source_row});")
        for row in range(lanes if ahead else 0):
            out.line(f"__builtin_prefetch(source + {row * source_row + ahead}, 0, 2);")
        out.line(f"{type} upper;")
        half = lanes // 2
        while half:
            shuffle = helpers.use(f"shuffle_{type}")
            low = ", ".join(str(lane + (lanes - half) * bool(lane & half)) for lane in range(lanes))
            high = ", ".join(str(lane + (lanes if lane & half else half)) for lane in range(lanes))
            for row in (row for row in range(lanes) if not row & half):
                pair = f"row{row}, row{row + half}"
                out.line(f"upper = {shuffle}({pair}, {low});")
                out.line(f"row{row + half} = {shuffle}({pair}, {high}), row{row} = upper;")
            half //= 2
        for row in range(lanes):
            out.line(f"{store}(target + {row * target_row}, row{row});")
    return out.text
