"""Small reports that between them reach every view of the site."""

from typing import Any

Json = dict[str, Any]

MARKUP = '</script><img src=x onerror="window.hacked=1"><b>&amp; $& {data}'


def phone(model: str, renderer: str, driver: str, extensions: list[str], texture_size: int = 4096) -> Json:
    context = {"api": "gles", "renderer": renderer, "version": f"OpenGL ES 3.0 {driver}", "extensions": extensions,
               "limits": {"GL_MAX_TEXTURE_SIZE": texture_size}}
    return {"schema_version": 1, "source": "gpuinfo", "system": {"model": model}, "contexts": [context]}


def dated_phones() -> list[Json]:
    """Names that hold one another, a build hash with a 4 in it, and drivers whose names do not sort by age."""
    floats = ["GL_OES_texture_float_linear"]
    rows: list[tuple[str, str, str, list[str], int, str]]
    rows = [("Pixel 6", "Mali-G78", "v1.r32p1-4a4", floats, 16384, "2022-03-01"),
            ("Pixel 4 XL", "Adreno (TM) 640", "V@0502.0", floats, 16384, "2023-01-01"),
            ("Pixel 4", "Adreno (TM) 640", "V@415.0", [], 16384, "2020-01-01"),
            ("Pixel 4a", "Adreno (TM) 618", "V@415.0", floats, 16384, "2021-01-01"),
            ("SM-G950F", "Mali-G71", "v1.r9p0", [], 8192, "2017-06-01"),
            ("Pixel 7", "Mali-G710", "v1.r38p1", floats, 16384, "2023-06-01"),
            ("SM-G960F", "Mali-G72", "v1.r9p0", [], 4096, "")]
    return [phone(*row[:5]) | ({"created": f"{row[5]}T00:00:00Z"} if row[5] else {}) for row in rows]


def in_browser() -> Json:
    context = {"api": "webgl2", "renderer": "Adreno (TM) 640", "version": "WebGL 2.0", "masked": True,
               "extensions": [], "checks": {"format/rgba32f/linear": {"status": "pass"}}}
    return {"schema_version": 1, "source": "glproof", "system": {"browser": "Firefox 140"}, "contexts": [context]}


def benchmark(speed: float) -> Json:
    return {"status": "pass", "items_per_second": speed, "samples_ns": [900, 1000, 1100], "spread": 0.1,
            "gpu_ns": 500, "cpu_bound": True, "bytes_per_second": 8 * speed, "copy_share": 0.25, "drift": 0.002}


def run(day: int) -> Json:
    """A run on a software renderer with one broken check. It loses half of its speed after the sixth day."""
    speed = (1e9 if day <= 6 else 5e8) * (1 + day % 3 / 100)
    broken = {"status": "broken", "detail": "the sum is wrong", "expected": "0.75", "observed": "0.5"}
    context = {
        "api": "gl-core", "renderer": "llvmpipe", "version": "4.5 Mesa 22.3.6", "software": True,
        "extensions": ["GL_KHR_debug"],
        "checks": {"format/rgba16f/render": {"status": "pass"}, "format/rgba16f/blend": broken},
        "benchmarks": {"life/classic/rgba8/nearest/256x256": benchmark(speed / 2),
                       "life/classic/rgba8/nearest/1024x1024": benchmark(speed),
                       "life/classic/rgba32f/nearest/1024x1024": benchmark(1e8)},
    }
    return {"schema_version": 1, "source": "glproof", "created": f"2027-01-{day:02}T10:00:00Z", "commit": f"c{day}",
            "contexts": [context]}


def hostile() -> Json:
    check = {"status": "crash", "detail": MARKUP, "expected": MARKUP, "debug_messages": [MARKUP]}
    context = {"api": "gles", "vendor": MARKUP, "renderer": MARKUP, "version": MARKUP, "extensions": [MARKUP],
               "limits": {MARKUP: 1}, "checks": {"__proto__": check, "constructor": {"status": "pass"}, MARKUP: check},
               "benchmarks": {MARKUP: benchmark(1)}}
    return {"schema_version": 1, "source": "glproof", "system": {"model": MARKUP}, "labels": {MARKUP: MARKUP},
            "contexts": [context]}


def fleet() -> list[Json]:
    floats = ["GL_EXT_color_buffer_float", "GL_KHR_debug"]
    return [
        phone("Alpha", "Adreno (TM) 640", "V@415.0 (GIT@1)", floats, 16384),
        phone("Beta", "Adreno (TM) 640", "V@415.0 (GIT@2)", ["GL_KHR_debug"]),
        phone("Gamma", "Mali-G76", "v1.r26p0-01", floats),
        phone("Delta", "Mali-T720", "v1.r7p0-02", ["GL_KHR_debug"]),
        *map(run, range(1, 13)),
    ]
