#!/usr/bin/python3
"""Times a default `probe` on llvmpipe with an empty shader cache, beside another build's and beside Chromium's.

Usage: tests/measure/probe_times.py GLPROOF OTHER_GLPROOF [ROUNDS]
"""
import os
import subprocess
import sys
import tempfile
import time


def seconds_for(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "MESA_SHADER_CACHE_DIR": cache, "LIBGL_ALWAYS_SOFTWARE": "1"}
        start = time.monotonic()
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return time.monotonic() - start


def main() -> None:
    commands = {"other": [sys.argv[2], "probe"],
                "native": [sys.argv[1], "probe"],
                "SwiftShader": [sys.argv[1], "probe", "--browser=chromium", "--browser-flag=--use-angle=swiftshader"]}
    for _ in range(int(sys.argv[3]) if len(sys.argv) > 3 else 3):
        print(", ".join(f"{name} {seconds_for(command):.1f} s" for name, command in commands.items()), flush=True)


if __name__ == "__main__":
    main()
