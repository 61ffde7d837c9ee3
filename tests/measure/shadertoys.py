#!/usr/bin/env python3
"""Holds `glproof audit` and `glproof shader` to what three drivers draw of real Shadertoys.

    tests/measure/shadertoys.py GLPROOF SHADERTOYS WORK [COUNT [SEED]]

SHADERTOYS is a folder of Shadertoy's JSON files. It draws COUNT (200) at random from those with one pass and no
inputs. What llvmpipe, softpipe and Chromium's SwiftShader drew is kept in WORK, and is not drawn again.
"""

import itertools
import json
import os
import random
import re
import struct
import subprocess
import sys
from collections import Counter
from pathlib import Path

WIDTH, HEIGHT = 64, 36
OPTIONS = ["--size", f"{WIDTH}x{HEIGHT}", "--frames", "1", "--time", "2"]
DRIVERS = ["llvmpipe", "softpipe", "swiftshader"]

PAGE = """<pre id=out></pre><script>
const gl = new OffscreenCanvas(%d, %d).getContext("webgl2", {antialias: false}), {width, height} = gl.canvas;
const head = `#version 300 es
precision highp float; precision highp int; out vec4 result_;
#define HW_PERFORMANCE 1
uniform vec3 iResolution, iChannelResolution[4]; uniform int iFrame; uniform vec4 iMouse, iDate;
uniform float iTime, iTimeDelta, iFrameRate, iChannelTime[4], iSampleRate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3; void mainImage(out vec4 c, in vec2 f);
void main() { vec4 c = vec4(0); mainImage(c, gl_FragCoord.xy); result_ = vec4(c.rgb, 1); }\\n`;
const corners = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID %% 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }`;
for (const [name, code] of %s) {
  const program = gl.createProgram(), at = (uniform) => gl.getUniformLocation(program, uniform);
  for (const [stage, text] of [[gl.VERTEX_SHADER, corners], [gl.FRAGMENT_SHADER, head + code]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, text); gl.compileShader(shader); gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) continue;
  gl.useProgram(program);
  gl.uniform3f(at("iResolution"), width, height, 1); gl.uniform1f(at("iTime"), 2); gl.uniform1f(at("iFrameRate"), 60);
  gl.uniform4f(at("iMouse"), 0, 0, -0, -0); gl.uniform4f(at("iDate"), 2025, 5, 15, 36572);
  gl.clear(gl.COLOR_BUFFER_BIT); gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (!gl.isContextLost()) out.append(`\\ndrawn ${name} ${pixels.join()}\\n`);
}
</script>"""


def code_of(file: Path) -> str:
    """Empty unless it has one pass and no inputs."""
    toy = json.loads(file.read_text())
    toy = toy[0] if isinstance(toy, list) else toy.get("Shader", toy)
    passes = toy.get("renderpass", [])
    return str(passes[0]["code"]) if len(passes) == 1 and not passes[0]["inputs"] else ""


def run(words: list[str], driver: str = "llvmpipe") -> str:
    environment = {**os.environ, "GALLIUM_DRIVER": driver, "LIBGL_ALWAYS_SOFTWARE": "1"}
    return subprocess.run(words, env=environment, capture_output=True, text=True, check=False).stdout


def draw_with_mesa(glproof: str, file: Path, driver: str, kept: Path) -> None:
    """Keeps bytes in rows from the bottom up, or none if it was not drawn."""
    npy = kept.with_suffix(".npy")
    npy.unlink(missing_ok=True)
    run([glproof, "render", str(file), "--api", "gles", "-o", str(npy), *OPTIONS], driver)
    rows = struct.iter_unpack(f"{4 * WIDTH}f", npy.read_bytes()[-16 * WIDTH * HEIGHT:]) if npy.exists() else []
    kept.write_bytes(bytes(round(255 * value) for row in reversed(list(rows)) for value in row))


def draw_with_chromium(files: list[Path], work: Path) -> None:
    page = work / "page.html"
    toys = json.dumps([[file.stem, code_of(file)] for file in files]).replace("<", "\\u003c")
    page.write_text(PAGE % (WIDTH, HEIGHT, toys))
    text = run(["chromium", "--headless", "--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                "--disable-gpu-watchdog", "--disable-background-networking", "--dump-dom", page.resolve().as_uri()])
    drawn = dict(re.findall(r"^drawn (\S+) ([\d,]+)$", text, re.MULTILINE))
    for file in files:
        values = drawn[file.stem].split(",") if file.stem in drawn else []
        (work / f"{file.stem}.swiftshader").write_bytes(bytes(map(int, values)))


def differing_share(pictures: list[bytes]) -> float:
    """The largest, between any two, of the pixels that differ by more than 8 of 255."""
    def share(a: bytes, b: bytes) -> float:
        return len({i // 4 for i, (x, y) in enumerate(zip(a, b)) if abs(x - y) > 8}) / (WIDTH * HEIGHT)
    return max(share(a, b) for a, b in itertools.combinations(pictures, 2))


def main() -> None:
    glproof, work = sys.argv[1], Path(sys.argv[3])
    count, seed = (sys.argv[4:] + ["200", "1"][len(sys.argv) - 4:])[:2]
    every = sorted(Path(sys.argv[2]).glob("*.json"))
    random.Random(seed).shuffle(every)
    files = list(itertools.islice(filter(code_of, every), int(count)))
    work.mkdir(parents=True, exist_ok=True)
    if missing := [file for file in files if not (work / f"{file.stem}.swiftshader").exists()]:
        draw_with_chromium(missing, work)

    counts: Counter[str] = Counter()
    for file in files:
        for driver in DRIVERS[:2]:
            if not (kept := work / f"{file.stem}.{driver}").exists():
                draw_with_mesa(glproof, file, driver, kept)
        pictures = [picture for driver in DRIVERS if (picture := (work / f"{file.stem}.{driver}").read_bytes())]
        if len(pictures) < 2:
            counts["drawn by fewer than two"] += 1
            continue
        audit = json.loads(run([glproof, "audit", str(file), "--format", "json", *OPTIONS]) or '{"findings": []}')
        hazards = [f"{each['kind']}:{each['line']}" for each in audit["findings"] if each["severity"] == "hazard"]
        said = run([glproof, "shader", str(file), "--api", "gles", "--name", "toy", "--filter", "shader/toy",
                    *OPTIONS[:2], "--frames", "4"])
        verdict = (re.findall(r"^shader/toy in gles is (\w+)", said, re.MULTILINE) or ["refused"])[0]
        share = differing_share(pictures)
        counts[f"{'differ' if share > 0.05 else 'agree'}, {'flagged' if hazards else 'not flagged'}"] += 1
        counts[f"{verdict} on llvmpipe"] += 1
        print(f"{file.stem} {share:.3f} {verdict} {' '.join(hazards)}", flush=True)
    for label, number in sorted(counts.items()):
        print(f"{number:4} {label}")


if __name__ == "__main__":
    main()
