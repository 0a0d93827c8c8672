"""How an archived figure is written, and placed on an axis."""

from collections.abc import Sequence

from matplotlib.ticker import EngFormatter

from workbench.decisions.ledger import describe_bytes
from workbench.evidence.archive.quantities import FACTORS, Quantity, Unit
from workbench.evidence.gates import format_factor
from workbench.views.plots import Scale, fitted_scale
from workbench.views.style import duration

_UNIT_WORDS = {"speed-up": "speed-up", "saving": "less memory"}


def format_number(value: float) -> str:
    """Whole numbers, such as bytes, keep every digit."""
    if isinstance(value, int):
        return f"{value:,}"
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e21 else f"{value:.4g}"


def format_value(value: float, unit: Unit) -> str:
    if unit in FACTORS:
        return format_factor(value)
    if unit == "seconds":
        return duration(value)
    return describe_bytes(value) if unit == "bytes" else format_number(value)


def figure(quantity: Quantity) -> str:
    if quantity.value is None:
        return "not measured"
    if quantity.is_unchanged:
        return "no change"
    if quantity.unit in FACTORS:
        return format_factor(quantity.value, quantity.at_least)
    return format_value(quantity.value, quantity.unit)


def unit_word(quantity: Quantity) -> str:
    """What follows the figure, where its sign does not say what it is."""
    return "" if quantity.value is None or quantity.is_unchanged else _UNIT_WORDS.get(quantity.unit, "")


def caveat(quantity: Quantity) -> str:
    """Why the figure is no gain or loss."""
    if quantity.same_executable:
        return "the same executable" + ("" if quantity.is_unchanged else ", so this is noise")
    return "a tie" if quantity.is_tie else ""


def target(quantity: Quantity) -> str:
    return "" if quantity.at_least is None else f"target {format_factor(quantity.at_least, quantity.value)}"


def remarks(quantity: Quantity) -> list[str]:
    found = []
    if quantity.cases > 1:
        found.append(f"{quantity.cases} cases")
    elif quantity.interval:
        found.append(
            "95% interval {} to {}".format(*(format_value(end, quantity.unit) for end in quantity.interval))
        )
    return list(filter(None, [*found, caveat(quantity), target(quantity)]))


def scale_for(quantities: Sequence[Quantity]) -> Scale:
    """Factors lie on a logarithmic axis that shows 1. Others start from 0, unless they span decades."""
    unit = quantities[0].unit
    values = [end for each in quantities if each.value is not None for end in (each.value, *each.bounds)]
    if unit in FACTORS:
        limits = [each.at_least for each in quantities if each.at_least and 1e-3 < each.at_least < 1e3]
        return scale_of_factors([*values, *limits])
    return scale_in(unit, values)


def scale_of_factors(values: Sequence[float]) -> Scale:
    return fitted_scale([*values, 1], lambda tick: f"{tick:g}\N{MULTIPLICATION SIGN}", is_log=True)


def scale_in(unit: Unit, values: Sequence[float]) -> Scale:
    label = (
        EngFormatter({"seconds": "s", "bytes": "B"}.get(unit, "")).format_data
        if unit != "number"
        else format_number
    )
    is_log = bool(values) and 0 < 30 * min(values) < max(values)
    return fitted_scale([*values, 0], label, is_log=is_log, is_whole=unit == "bytes")
