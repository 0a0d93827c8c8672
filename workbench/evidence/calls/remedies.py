"""What a user can do about a step that stays in Python."""

import re

NOTHING_TO_DO = "Nothing. It costs only itself, and the lines around it are compiled where that pays."
NOT_FOLLOWED = "Put @wb.fuse on this function too, or call it by name from a function that is fused."

#: By a pattern in the reason. The first that matches counts.
_REMEDIES = {
    r"random|Generator|RandomState": (
        "Random numbers are drawn by NumPy, so that a seed gives the same ones. In a loop of small steps, "
        "draw them all before it and index them: then the whole loop compiles."
    ),
    r"`print`|a string depends|[Ll]ogg|tqdm": (
        "If this is in a loop of small steps, split the loop in two: an inner one that only computes, "
        "and an outer one that reports."
    ),
    r"outlives the call": (
        "In a loop of small steps, write into an array in place of a list or a global, and fuse the function "
        "that has the loop: a loop may assign the attributes of its arguments, and still compile whole."
    ),
    r"own rules for arithmetic": (
        "Arithmetic on this type is its library's. Take the plain array with np.asarray or .to_numpy(), "
        "compute on that, and put the result back."
    ),
    r"again and again": "Pass what changes as a number or an array, or keep it out of the arithmetic.",
    r"no faster": "Give it more work at a time: larger arrays, or a loop with nothing else in it.",
    r"depends on the values": "Keep shapes fixed where you can, as with np.where or a `minlength`.",
    r"for some data|do not settle": "Give the variable one type and shape on every path.",
    r"shares memory|overlaps": "Pass a copy of one of the two arrays.",
    r"floating-point errors": "Check the result with np.isfinite, in place of asking NumPy to raise.",
    r"`try` block|is handled": "Test for the bad case with `if`, in place of catching its exception.",
    r"raised an exception": "Nothing. Python runs these lines again so that the error is exactly its own.",
    r"too long to unroll|grew past": "Index arrays with the loop's counter, in place of lists or dicts.",
    r"a generator yields": NOTHING_TO_DO,
    r"side effects or hidden state|state cannot be guarded|creating an instance": (
        "A library's call runs at the library's speed. If it is slow or in a loop of small steps, "
        "move it out of the loop, or write it with NumPy's functions."
    ),
}
_GENERAL = "Write this step with the functions in docs/reference/functions.md, if its time matters."


def remedy_for(reason: str) -> str:
    return next((remedy for pattern, remedy in _REMEDIES.items() if re.search(pattern, reason)), _GENERAL)
