#!/usr/bin/python3
"""Times the default benchmarks, and the share of that time which verification takes.

Usage: tests/measure/default_run.py [BUILD_FOLDER]
"""
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# A first run is the slowest, and has no compiled shaders to draw on.
COLD = {**os.environ, "MESA_SHADER_CACHE_DISABLE": "true"}


def timed(*command: object) -> tuple[float, str]:
    start = time.monotonic()
    done = subprocess.run([str(word) for word in command], env=COLD, check=True, capture_output=True, text=True)
    return time.monotonic() - start, done.stdout


def main() -> None:
    binaries = Path(sys.argv[1] if len(sys.argv) > 1 else "build") / "bin"
    with tempfile.TemporaryDirectory() as folder:
        seconds, _ = timed(binaries / "glproof", "bench", "-o", Path(folder) / "report.json")
        contexts = json.loads((Path(folder) / "report.json").read_text())["contexts"]
    statuses = [result["status"] for context in contexts for result in context.get("benchmarks", {}).values()]
    print(f"glproof bench: {seconds:.1f} s, {statuses.count('pass')} of {len(statuses)} results pass")
    print(f"largest process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MiB")
    for name, result in contexts[0]["benchmarks"].items():
        print(f"  {name:62} {result.get('items_per_second', 0) / 1e9:8.3f} G cells/s  {result.get('drift', '')}")

    seconds, output = timed(binaries / "glproof-bench", "--benchmark_format=json")
    verifying = sum(result.get("verifying_s", 0) for result in json.loads(output)["benchmarks"])
    print(f"verification, in one API: {verifying:.1f} s of {seconds:.1f} s, {verifying / seconds:.0%}")


if __name__ == "__main__":
    main()
