#!/usr/bin/env python3
"""Runs Debian's piglit format tests beside `glproof probe`, and prints both rates and every disagreement.

Needs the package piglit and a built glproof. The driver is whatever the environment selects.
"""

import json
import os
import pathlib
import re
import subprocess
import tempfile
import time

PIGLIT = next(pathlib.Path("/usr/lib").glob("*/piglit/bin"))
GLPROOF = pathlib.Path(__file__).resolve().parents[2] / "build/bin/glproof"
ENVIRONMENT = dict(os.environ, MESA_SHADER_CACHE_DISABLE="true", PIGLIT_PLATFORM="surfaceless_egl")

COLOR = ["", "GL_ARB_ES2_compatibility", "GL_ARB_texture_float", "GL_ARB_texture_rg", "GL_ARB_texture_rg-float",
         "GL_EXT_packed_float", "GL_EXT_texture_snorm", "GL_EXT_texture_sRGB"]
DEPTH = ["GL_ARB_depth_texture", "GL_ARB_depth_buffer_float", "GL_EXT_packed_depth_stencil", "GL_ARB_texture_stencil8"]
# Each test, the operation of glproof's that is nearest to it, and the sets of formats that it takes.
TESTS = [
    ("fbo-clear-formats", "render", COLOR + DEPTH),
    ("fbo-colormask-formats", "render", COLOR),
    ("fbo-blending-formats", "blend", COLOR),
    ("fbo-generatemipmap-formats", "mipmap", COLOR + ["GL_EXT_texture_shared_exponent"]),
]
AGREES_WITH = {"pass": "pass", "fail": "broken", "skip": "unsupported"}


def run_piglit() -> list[tuple[str, str, str]]:
    """Each subtest as its test, glproof's name for it, and its result."""
    results = []
    for test, operation, sets in TESTS:
        for formats in sets:
            command = [str(PIGLIT / test), *formats.split(), "-auto", "-fbo"]
            output = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=False).stdout
            for name, result in re.findall(r'"subtest": {"(.+?)" : "(\w+)"', output):
                short = re.sub(r"^GL_|(_EXT|_ARB)?( NPOT)?$", "", name).lower()
                results.append((test, f"format/{short}/{operation}", result))
    return results


def run_glproof() -> dict[str, dict[str, str]]:
    """The status of each format check, by API."""
    with tempfile.TemporaryDirectory() as folder:
        report = pathlib.Path(folder) / "report.json"
        subprocess.run([str(GLPROOF), "probe", "--filter", "format/*", "-o", str(report)], env=ENVIRONMENT,
                       capture_output=True, check=True)
        contexts = json.loads(report.read_text(encoding="utf-8"))["contexts"]
    return {each["api"]: {name: check["status"] for name, check in each["checks"].items()} for each in contexts}


def main() -> None:
    start = time.monotonic()
    theirs = run_piglit()
    middle = time.monotonic()
    ours = run_glproof()
    end = time.monotonic()

    their_count = sum(result != "skip" for _, _, result in theirs)
    our_count = sum(status in ("pass", "broken") for checks in ours.values() for status in checks.values())
    their_rate, our_rate = their_count / (middle - start), our_count / (end - middle)
    print(f"piglit:  {their_count} verdicts in {middle - start:.1f} s, {their_rate:.1f} a second")
    print(f"glproof: {our_count} verdicts in {end - middle:.1f} s, {our_rate:.1f} a second")
    print(f"ratio:   {our_rate / their_rate:.1f}")

    # piglit runs these tests in the compatibility profile. Its unsized formats have no twin here.
    twins = ours["gl-compat"]
    paired = [(test, name, result, twins[name]) for test, name, result in theirs if name in twins]
    disagreements = sorted({pair for pair in paired if AGREES_WITH.get(pair[2]) != pair[3]})
    print(f"{len(paired)} subtests have a twin; {len(disagreements)} disagree")
    for test, name, result, status in disagreements:
        print(f"  {name}: {status}, but {test}: {result}")


if __name__ == "__main__":
    main()
