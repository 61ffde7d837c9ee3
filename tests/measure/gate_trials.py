#!/usr/bin/env python3
"""Runs trials of `glproof ab` and `glproof compare` on llvmpipe, and counts their exit statuses.

Both sides load the faulty driver, which adds a known share of work to the new side. Trials add up in DATA with all
their reports, so they can be run a few at a time.
"""

import argparse
import collections
import contextlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

BUILD = Path(os.environ.get("GLPROOF_BUILD", Path(__file__).resolve().parents[2] / "build"))
GLPROOF = str(BUILD / "bin/glproof")
# The trials take these in turn.
BENCHMARKS = ["swap/reattach/rgba8/nearest/400x300", "scene/swirl/rgba8/none/320x240",
              "heat/classic/rgba32f/nearest/384x384"]
RUNS_A_SIDE = 6

# Works and rests for random spells, which disturbs some runs and spares others.
NEIGHBOUR = """
import random, time
while True:
    end = time.monotonic() + random.uniform(0.1, 2)
    while time.monotonic() < end:
        bytes(1 << 24).count(1)
    time.sleep(random.uniform(0.1, 1))
"""


@contextlib.contextmanager
def busy_neighbour() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", NEIGHBOUR]) as neighbour:
        try:
            yield
        finally:
            neighbour.kill()


def run_trial(options: argparse.Namespace, benchmark: str, folder: Path) -> int:
    selection = ["--api", "gl-core", "--filter", benchmark, "--egl-library", str(BUILD / "tests/libfaulty_driver.so")]
    faults = {"base": "GLPROOF_FAULT=slow:0", "new": f"GLPROOF_FAULT=slow:{options.slowdown}"}
    if options.command == "ab":
        gate = ["ab", *selection, "--base-env", faults["base"], "--new-env", faults["new"], "-o", str(folder)]
    else:
        runs = [(side, number) for number in range(RUNS_A_SIDE) for side in faults]
        for side, number in sorted(runs) if options.command == "compare-apart" else runs:
            report = f"{folder}/{side}/{number}.json"
            subprocess.run([GLPROOF, "bench", *selection, "--env", faults[side], "-o", report], capture_output=True,
                           check=True)
        gate = ["compare", f"{folder}/base", f"{folder}/new"]
    result = subprocess.run([GLPROOF, *gate, "--min-effect", str(options.min_effect)], capture_output=True, text=True,
                            check=False)
    if result.returncode not in (0, 1, 4):
        sys.exit(result.stderr)
    (folder / "answer.txt").write_text(result.stdout)
    return result.returncode


def print_counts(data: Path) -> None:
    for group in sorted(data.iterdir()):
        trials = [json.loads(file.read_text()) for file in group.glob("*/trial.json")]
        statuses = collections.Counter(trial["status"] for trial in trials)
        print(f"{group.name}: {len(trials)} trials, {statuses[0]} passed, {statuses[1]} failed,",
              f"{statuses[4]} undecided; median {statistics.median(trial['seconds'] for trial in trials):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("command", choices=["ab", "compare", "compare-apart"],
                        help="compare takes the sides in turns; compare-apart runs the whole baseline first")
    parser.add_argument("--slowdown", type=int, default=0, metavar="PERCENT")
    parser.add_argument("--min-effect", type=int, default=5, metavar="PERCENT")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--benchmarks", nargs="+", default=BENCHMARKS, metavar="NAME")
    parser.add_argument("--busy", action="store_true", help="run a busy neighbour process meanwhile")
    options = parser.parse_args()

    group = options.data / f"{options.command}-{options.slowdown}-{'busy' if options.busy else 'idle'}"
    with busy_neighbour() if options.busy else contextlib.nullcontext():
        for _ in range(options.trials):
            benchmark = options.benchmarks[len(list(group.glob("*/trial.json"))) % len(options.benchmarks)]
            folder = group / str(time.time_ns())
            start = time.monotonic()
            status = run_trial(options, benchmark, folder)
            (folder / "trial.json").write_text(json.dumps({"status": status, "seconds": time.monotonic() - start}))
    print_counts(options.data)


if __name__ == "__main__":
    main()
