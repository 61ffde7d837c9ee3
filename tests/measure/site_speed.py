"""The measurements of tests/measure/site."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import chromium

ROUNDS = 3

# From the reader's input to the frame after the one that shows the answer.
TIME_FILTER = """
    const [name, value, done] = arguments;
    const control = document.getElementsByName(name)[0];
    const start = performance.now();
    control[control.type === "checkbox" ? "checked" : "value"] = value;
    control.dispatchEvent(new Event("input", {bubbles: true}));
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));"""
TIME_LOAD = "requestAnimationFrame(() => setTimeout(() => arguments[0](performance.now())))"
FILTERS = [("q", "r"), ("q", "rgba16f"), ("device", "adreno"), ("device", "a"), ("api", "gles"), ("hardware", "1"),
           ("status", "fault"), ("status", "disagree"), ("differences", "1"), ("family", "extension")]


def copy_imports(source: Path, copies: int, folder: Path) -> None:
    for file in source.glob("*.json"):
        text = file.read_text()
        for copy in range(copies):  # Another year makes it another submission.
            dated = text.replace('"Submitted at": "20', f'"Submitted at": "{20 + copy}')
            (folder / f"{copy}-{file.name}").write_text(dated)


def copy_native(source: Path, copies: int, folder: Path) -> None:
    """Each copy differs in its verdicts and its speeds, so that the site cannot share them."""
    text = source.read_text()
    chance = random.Random(1)
    for copy in range(copies):
        report = json.loads(text) | {"created": f"{2000 + copy}-01-01T00:00:00Z"}
        for context in report["contexts"]:
            context.update(renderer=f"GPU {copy % 100}", vendor=f"Vendor {copy % 5}", software=False)
            for name in chance.sample(sorted(context["checks"]), 3):
                context["checks"][name] = {"status": "broken", "detail": f"wrong in copy {copy}"}
            for benchmark in context["benchmarks"].values():
                if "items_per_second" in benchmark:
                    benchmark["items_per_second"] *= chance.uniform(0.97, 1.03)
        (folder / f"{copy}.json").write_text(json.dumps(report))


def time_command(label: str, command: list[str | Path]) -> None:
    """One run, into a new folder: ext4 is slow to make files just after many were deleted."""
    os.sync()
    timed = subprocess.run(["/usr/bin/time", "--format", "%e %U %S %M", *command],
                           check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    wall, user, system, kibibytes = map(float, timed.stderr.split()[-4:])
    print(f"{label:10} {wall:6.2f} s  (user {user:.2f}, system {system:.2f})  {kibibytes / 1024:.0f} MiB", flush=True)


def time_page(page: Path) -> None:
    with chromium.start() as browser:
        def load() -> float:
            browser.get("about:blank")
            browser.get(page.as_uri())
            return float(browser.execute_async_script(TIME_LOAD))

        def first_use(name: str, value: str) -> float:
            load()
            return float(browser.execute_async_script(TIME_FILTER, name, value))

        print(f"page       {page.stat().st_size / 2**20:6.1f} MiB")
        print(f"first view {statistics.median(load() for _ in range(ROUNDS)):6.0f} ms")
        for name, value in FILTERS:
            print(f"  {statistics.median(first_use(name, value) for _ in range(ROUNDS)):4.0f} ms  {name}={value}")


def main(glproof: str, kind: str, source: str, copies: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        given, store, site = (Path(scratch) / name for name in ("given", "store", "site"))
        given.mkdir()
        {"imports": copy_imports, "native": copy_native}[kind](Path(source), int(copies), given)
        files = list(given.iterdir())
        print(f"{len(files)} files, {sum(file.stat().st_size for file in files) / 2**20:.0f} MiB")
        time_command("jq empty", ["find", given, "-type", "f", "-exec", "jq", "empty", "{}", "+"])
        if kind == "imports":
            time_command("import", [glproof, "import", given, "-o", store])
        reports = store if kind == "imports" else given
        time_command("matrix", [glproof, "matrix", reports, "-o", site])
        time_command("query", [glproof, "query", reports, "--feature", "format/rgba16f/render"])
        time_page(site / "index.html")


if __name__ == "__main__":
    main(*sys.argv[1:])
