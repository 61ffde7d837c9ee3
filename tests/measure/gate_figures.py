#!/usr/bin/env python3
"""Prints the figures of docs/regressions.md from the trials that gate_trials.py left in DATA."""

import argparse
import bisect
import json
import math
import random
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from gate_trials import GLPROOF

SERIES_RUNS = 40
SERIES_COUNT = 100


def timed_runs(side: Path) -> list[dict[str, Any]]:
    """A side's reports in order, without the one that `ab` uses to warm up."""
    return [json.loads(file.read_text()) for file in sorted(side.glob("*.json")) if file.stem != "0000"]


def benchmark_of(report: dict[str, Any]) -> Any:
    [benchmark] = report["contexts"][0]["benchmarks"].values()
    return benchmark


def mann_whitney_slower(base: list[float], new: list[float]) -> bool:
    """Two-sided at 5%, by the normal approximation, and in the slow direction."""
    base = sorted(base)
    u = sum(bisect.bisect_left(base, sample) + bisect.bisect_right(base, sample) for sample in new) / 2
    pairs = len(base) * len(new)
    return (u - pairs / 2 - 0.5) / math.sqrt(pairs * (len(base) + len(new) + 1) / 12) > 1.96


def print_alarms(group: Path) -> None:
    trials = sorted(group.glob("*/trial.json"))
    ours = [json.loads(trial.read_text()) for trial in trials]
    firsts = [[benchmark_of(timed_runs(trial.parent / side)[0]) for side in ("base", "new")] for trial in trials]
    seconds = [trial["seconds"] for trial in ours]
    verdicts = [trial["verdict"] for trial in ours]
    print(f"{group.name}: {len(trials)} trials;",
          ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in sorted(set(verdicts))) + ";",
          f"Mann-Whitney {sum(mann_whitney_slower(base['samples_ns'], new['samples_ns']) for base, new in firsts)};",
          f"200% threshold {sum(base['items_per_second'] > 2 * new['items_per_second'] for base, new in firsts)};",
          f"median change {statistics.median(trial['time_change'] for trial in ours):+.1%};",
          f"median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")


def steps_found(reports: list[dict[str, Any]], step: int) -> list[int]:
    """Where `history` sees changes, once the runs from `step` on take 10% longer."""
    with tempfile.TemporaryDirectory() as store:
        for index, original in enumerate(reports):
            report = json.loads(json.dumps(original))
            report["created"] = f"2027-01-01T00:{index:02}:00Z"
            benchmark_of(report)["items_per_second"] /= 1.1 if index >= step else 1
            Path(store, f"{index}.json").write_text(json.dumps(report))
        [series] = json.loads(subprocess.check_output([GLPROOF, "history", store, "--format", "json"]))["series"]
    return [change["index"] for change in series["changes"]]


def print_history(name: str, pool: list[dict[str, Any]]) -> None:
    speeds = [math.log(benchmark_of(report)["items_per_second"]) for report in pool]
    low, _, high = statistics.quantiles(speeds)
    print(f"{name}: history on {len(pool)} runs, whose quartiles are {math.expm1(high - low):.1%} apart")
    generator = random.Random(1)
    for consecutive in (False, True):
        quiet = placed = 0
        for _ in range(SERIES_COUNT):
            start = generator.randint(0, len(pool) - SERIES_RUNS)
            series = pool[start:start + SERIES_RUNS] if consecutive else generator.sample(pool, SERIES_RUNS)
            step = generator.randint(10, SERIES_RUNS - 10)
            quiet += not steps_found(series, SERIES_RUNS)
            placed += any(abs(index - step) <= 2 for index in steps_found(series, step))
        print(f"  {'consecutive' if consecutive else 'drawn at random'}: of {SERIES_COUNT} series, "
              f"{quiet} flat ones quiet, {placed} steps placed within two runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    groups = sorted(parser.parse_args().data.iterdir())
    for group in groups:
        print_alarms(group)
    for group in groups:
        pool = [run for trial in sorted(group.glob("*/trial.json")) for run in timed_runs(trial.parent / "base")]
        if len(pool) >= 2 * SERIES_RUNS:
            print_history(group.name, pool)


if __name__ == "__main__":
    main()
