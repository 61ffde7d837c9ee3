#!/usr/bin/env python3
"""Runs piglit's shader tests through `glproof probe --case` and through shader_runner, with the shader cache off.

Prints both rates and every disagreement. By default the tests are the fs- and vs- tests of the built-in functions of
GLSL 1.10 to 1.30. Needs the package piglit and a built glproof. The driver is whatever the environment selects.
"""

import argparse
import collections
import dataclasses
import json
import os
import pathlib
import random
import re
import subprocess
import tempfile
import time

PIGLIT = next(pathlib.Path("/usr/lib").glob("*/piglit"))
ENVIRONMENT = dict(os.environ, MESA_SHADER_CACHE_DISABLE="true", PIGLIT_PLATFORM="surfaceless_egl")
BUILT_INS = "generated_tests/spec/glsl-1.[123]0/execution/built-in-functions/[fv]s-*.shader_test"
AGREES_WITH = {"pass": {"pass", "unverified"}, "fail": {"broken", "crash"}, "skip": {"unsupported"}}

Verdicts = dict[pathlib.Path, str]


@dataclasses.dataclass
class Timed:
    verdicts: Verdicts = dataclasses.field(default_factory=dict)
    wall: float = 0
    processor: float = 0

    def run(self, command: list[str]) -> str:
        start, before = time.monotonic(), os.times()
        output = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, errors="replace",
                                check=False).stdout
        after = os.times()
        self.wall += time.monotonic() - start
        self.processor += after.children_user + after.children_system - before.children_user - before.children_system
        return output

    def __str__(self) -> str:
        count = len(self.verdicts)
        return (f"{count} tests in {self.wall:.1f} s, {count / self.wall:.1f} a second, "
                f"{1000 * self.processor / count:.0f} ms of processor each: "
                f"{dict(collections.Counter(self.verdicts.values()))}")


def runner_for(file: pathlib.Path) -> str:
    es = re.search(r"^GL ES *>= *(\d)", file.read_text(errors="replace"), re.MULTILINE)
    return str(PIGLIT / "bin" / (f"shader_runner_gles{es[1]}" if es else "shader_runner"))


def run_shader_runner(files: list[pathlib.Path]) -> Timed:
    """A process for each file, one after another."""
    timed = Timed()
    for file in files:
        results = re.findall(r'"result": "(\w+)"', timed.run([runner_for(file), str(file), "-auto", "-fbo"]))
        timed.verdicts[file] = results[-1] if results else "fail"
    return timed


def run_in_one_process(files: list[pathlib.Path]) -> Timed:
    """As piglit does with --process-isolation false."""
    timed = Timed()
    output = timed.run([runner_for(files[0]), *map(str, files), "-auto", "-fbo", "-report-subtests"])
    timed.verdicts = dict(zip(files, re.findall(r'"subtest": {".+?" : "(\w+)"', output)))
    return timed


def run_glproof(glproof: str, files: list[pathlib.Path]) -> Timed:
    """In all APIs. A file's verdict is the worst of those that it is for."""
    timed = Timed()
    with tempfile.TemporaryDirectory() as folder:
        for number, file in enumerate(files):
            pathlib.Path(folder, f"{number}.shader_test").symlink_to(file)
        report = pathlib.Path(folder, "report.json")
        timed.run([glproof, "probe", "--case", folder, "--filter", "case/*", "-o", str(report)])
        contexts = json.loads(report.read_text(encoding="utf-8"))["contexts"]
    order = ["crash", "timeout", "broken", "pass", "unverified", "skipped", "unsupported"]
    for number, file in enumerate(files):
        timed.verdicts[file] = min((each["checks"][f"case/{number}"]["status"] for each in contexts), key=order.index)
    return timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--glproof", default=str(pathlib.Path(__file__).resolve().parents[2] / "build/bin/glproof"))
    parser.add_argument("--tests", default=BUILT_INS, metavar="GLOB", help="below piglit's folder")
    parser.add_argument("--sample", type=int, help="only so many of them, drawn with a fixed seed")
    parser.add_argument("--one-process", action="store_true", help="give shader_runner all files at once")
    options = parser.parse_args()
    files = sorted(PIGLIT.glob(options.tests))
    if options.sample:
        files = sorted(random.Random(1).sample(files, options.sample))

    ours = run_glproof(options.glproof, files)
    print(f"glproof:       {ours}")
    files = [file for file in files if ours.verdicts[file] != "skipped"]
    theirs = (run_in_one_process if options.one_process else run_shader_runner)(files)
    print(f"shader_runner: {theirs}")
    print(f"ratio:         {len(ours.verdicts) / ours.wall / (len(theirs.verdicts) / theirs.wall):.1f}")
    differing = [file for file in files if ours.verdicts[file] not in AGREES_WITH.get(theirs.verdicts[file], set())]
    print(f"{len(differing)} of {len(files)} disagree")
    for file in differing:
        print(f"  {file.relative_to(PIGLIT)}: {ours.verdicts[file]}, but shader_runner: {theirs.verdicts[file]}")


if __name__ == "__main__":
    main()
