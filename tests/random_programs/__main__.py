"""The long run: `python -m tests.random_programs --programs 20000`.

Seed `n` always gives the same program. Each batch is recorded as it ends, so the same command resumes,
and tries again the batches that had a failure.
"""

import argparse
import json
import os
import random
import sys
import traceback
from collections import Counter
from pathlib import Path

from tests.random_programs.batches import Batch
from tests.random_programs.checking import Case, shrink
from tests.random_programs.control import runs as control
from tests.random_programs.generator import generate
from workbench.process.machine import this_machine
from workbench.runtime import toolchain

BATCH = 50
LOG_VERSION = 1


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.random_programs", description=__doc__)
    parser.add_argument("--programs", type=int, default=1000, help="how many")
    parser.add_argument("--first", type=int, default=0, help="the first seed; give each shard its own range")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--control", action="store_true", help="programs with loops, branches and early exits")
    kind.add_argument(
        "--interpret", action="store_true", help="use the NumPy interpreters, and no C compiler"
    )
    parser.add_argument(
        "--optimize-every",
        type=int,
        default=10,
        metavar="N",
        help="one batch in N is compiled as the product does, the rest with -O0",
    )
    parser.add_argument("--log", type=Path, help="a file of finished batches, to resume from and add to")
    parser.add_argument(
        "--shrink", type=int, metavar="SEED", help="print the smallest part of this program that fails"
    )
    return parser


def _prepare(program, seed):
    """Even seeds get the default plan, and odd ones a random recipe."""
    case = Case(program)
    return case, case.random_plan(random.Random(seed)) if seed % 2 else case.plan()


def _check(case, plan, batch):
    if batch:
        batch.check(case, plan)
    else:
        case.interpret(plan)


def _flags(seed, options):
    return () if seed // BATCH % options.optimize_every == 0 else ("-O0",)


def _way(seed, options):
    if options.interpret:
        return "interpreted"
    compiler = os.path.basename(toolchain.compiler()[0])
    flags = _flags(seed, options) or ["-O2"]
    way = " ".join([compiler, *flags, f"-march={this_machine().march}", *toolchain.extra_flags()])
    return f"with control flow, {way}" if options.control else way


def _run_batch(first, count, options):
    if options.control:
        found = control.run_batch(range(first, first + count), _flags(first, options))
    else:
        found = _run_straight_programs(first, count, options)
    return {"version": LOG_VERSION, "first": first, "count": count, "way": _way(first, options), **found}


def _run_straight_programs(first, count, options):
    prepared, failures, elements = {}, {}, Counter()
    for seed in range(first, first + count):
        try:
            prepared[seed] = _prepare(generate(random.Random(seed)), seed)
            if not options.interpret:
                prepared[seed][1].executable  # noqa: B018 (a failure to print belongs to this seed)
        except Exception as error:
            failures[seed] = repr(error)
            prepared.pop(seed, None)
    plans, flags = [plan for _, plan in prepared.values()], _flags(first, options)
    try:
        shared = None if options.interpret else Batch(plans, flags)
    except toolchain.ToolchainError:
        shared = None  # one by one below, to find which does not compile
    for seed, (case, plan) in prepared.items():
        try:
            _check(case, plan, shared or (not options.interpret and Batch([plan], flags)))
            elements += case.elements
        except Exception as error:
            failures[seed] = repr(error)
    kernels = sum(len(plan.mapped) for plan in plans)
    return {"kernels": kernels, "elements": elements, "failures": failures}


def _shrink(seed, options):
    if options.control:
        return control.shrink(seed, _flags(seed, options))

    def failure(program):
        try:
            case, plan = _prepare(program, seed)
            _check(case, plan, not options.interpret and Batch([plan], _flags(seed, options)))
        except Exception as error:
            return error
        return None

    program = generate(random.Random(seed))
    if not (original := failure(program)):
        print(f"Seed {seed} passes.")
        return 0
    program = shrink(program, lambda smaller: type(failure(smaller)) is type(original))
    print(program, *traceback.format_exception(failure(program), limit=-3), sep="")
    if seed % 2:
        print("The recipe is random.")
    return 1


def _read_log(path):
    lines = path.read_text().splitlines() if path and path.exists() else []
    records = list(map(json.loads, lines))
    if any(record.get("version") != LOG_VERSION for record in records):
        sys.exit(f"{path} is not a log of version {LOG_VERSION}.")
    return {(record["first"], record["way"]): record for record in records}


def _summarize(records):
    ways = sum((Counter({record["way"]: record["count"]}) for record in records), Counter())
    for way, count in sorted(ways.items()):
        print(f"{count:8} programs: {way}")
    if kernels := sum(record.get("kernels", 0) for record in records):
        print(f"{kernels:8} kernels")
    for what in ("elements", "calls"):
        if counts := sum((Counter(record.get(what)) for record in records), Counter()):
            shares = (f"{count / counts.total():.1%} {how}" for how, count in counts.items())
            print(f"{what.capitalize()}:", ", ".join(shares))
    failed = [seed for record in records for seed in record["failures"]]
    print(f"{ways.total()} programs, {len(failed)} failures", *failed)
    return int(bool(failed))


def main(arguments=None):
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.first < 0 or options.first % BATCH or options.optimize_every < 1:
        parser.error(f"--first is a multiple of {BATCH}, and --optimize-every at least 1")
    if options.shrink is not None:
        return _shrink(options.shrink, options)
    records = _read_log(options.log)
    end = options.first + options.programs
    for first in range(options.first, end, BATCH):
        key, count = (first, _way(first, options)), min(BATCH, end - first)
        if key not in records or records[key]["failures"] or records[key]["count"] < count:
            record = records[key] = _run_batch(first, count, options)
            for seed, error in record["failures"].items():
                print(f"Seed {seed}: {error:.300}")
            print(f"Seeds up to {first + count - 1} are done.", flush=True)
            if options.log:
                with options.log.open("a") as log:
                    log.write(json.dumps(record) + "\n")
    return _summarize(list(records.values()))


if __name__ == "__main__":
    sys.exit(main())
