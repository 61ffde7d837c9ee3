#!/usr/bin/env python3
"""Runs trials of `glproof ab` and `glproof compare` on llvmpipe, and keeps every report for gate_figures.py.

Both sides load the faulty driver, which adds a known share of work to the new side. Trials add up in DATA, so they can
be run a few at a time.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

BUILD = Path(os.environ.get("GLPROOF_BUILD", Path(__file__).resolve().parents[2] / "build"))
GLPROOF = str(BUILD / "bin/glproof")
SELECTION = ["--api", "gl-core", "--filter", "life/classic/rgba8/nearest/256x256",
             "--egl-library", str(BUILD / "tests/libfaulty_driver.so")]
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


def gate(arguments: list[str]) -> str:
    result = subprocess.run([GLPROOF, *arguments, "--format", "json"], capture_output=True, text=True, check=False)
    if result.returncode > 1:
        sys.exit(result.stderr)
    return result.stdout


def ab_trial(folder: Path, slowdown: int) -> str:
    return gate(["ab", *SELECTION, "--base-env", "GLPROOF_FAULT=slow:0", "--new-env", f"GLPROOF_FAULT=slow:{slowdown}",
                 "-o", str(folder)])


def compare_trial(folder: Path, slowdown: int) -> str:
    """All the baseline's runs come before all the candidate's, as they do in CI."""
    for side, percent in (("base", 0), ("new", slowdown)):
        for run in range(1, RUNS_A_SIDE + 1):
            subprocess.run([GLPROOF, "bench", *SELECTION, "-o", str(folder / side / f"{run:04}.json")],
                           env={**os.environ, "GLPROOF_FAULT": f"slow:{percent}"}, capture_output=True, check=True)
    return gate(["compare", str(folder / "base"), str(folder / "new")])


def main() -> None:
    trials = {"ab": ab_trial, "compare": compare_trial}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("command", choices=trials)
    parser.add_argument("--slowdown", type=int, default=0, metavar="PERCENT")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--busy", action="store_true", help="run a busy neighbour process meanwhile")
    options = parser.parse_args()

    group = options.data / f"{options.command}-{options.slowdown}{'-busy' if options.busy else ''}"
    with busy_neighbour() if options.busy else contextlib.nullcontext():
        for _ in range(options.trials):
            folder = group / str(time.time_ns())
            start = time.monotonic()
            [benchmark] = json.loads(trials[options.command](folder, options.slowdown))["contexts"][0]["benchmarks"]
            benchmark["seconds"] = time.monotonic() - start
            (folder / "trial.json").write_text(json.dumps(benchmark))
            print(f"{group.name}: {benchmark['verdict']}, {benchmark['time_change']:+.1%}, "
                  f"{benchmark['new']['runs']} runs a side, {benchmark['seconds']:.1f} s", flush=True)


if __name__ == "__main__":
    main()
