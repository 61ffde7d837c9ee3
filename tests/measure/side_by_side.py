#!/usr/bin/python3
"""Runs the same benchmarks with two builds in turn, and prints the fastest run of each.

Usage: tests/measure/side_by_side.py OLD_BUILD_FOLDER NEW_BUILD_FOLDER ROUNDS [FILTER...]

Each filter gets a process of its own in gl-core. Without filters, this times the whole default run.
"""
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def run(build: str, arguments: list[str]) -> dict[str, float]:
    """Milliseconds for the process, and for a step of each benchmark if some were selected."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        start = time.monotonic()
        subprocess.run([f"{build}/bin/glproof", "bench", "-o", report, *arguments], check=True, capture_output=True)
        times = {"the process": (time.monotonic() - start) * 1e3}
        if arguments:
            for name, result in json.loads(report.read_text())["contexts"][0]["benchmarks"].items():
                times[name] = min(result["samples_ns"]) / 1e6
    return times


def main() -> None:
    builds, rounds = sys.argv[1:3], int(sys.argv[3])
    for arguments in [["--api", "gl-core", "--filter", name] for name in sys.argv[4:]] or [[]]:
        runs = [[run(build, arguments) for build in builds] for _ in range(rounds)]
        for name in runs[0][0]:
            old, new = (min(pair[side][name] for pair in runs) for side in (0, 1))
            print(f"{name:48} {old:10.5g} ms {new:10.5g} ms {new / old - 1:+7.1%}", flush=True)


if __name__ == "__main__":
    main()
