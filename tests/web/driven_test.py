"""`--browser`, with a real Chromium on SwiftShader and a real Firefox under Xvfb."""

import collections
import fnmatch
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from pathlib import Path

from collector import ROOT
from faulty_runner import FEW_CHECKS, TRIGGER, Json, changes, statuses, with_fault

GLPROOF = Path(os.environ["GLPROOF"])
CHROMIUM = ["--browser", "chromium", "--browser-flag=--use-angle=swiftshader"]
FEW = [word for pattern in FEW_CHECKS for word in ("--filter", pattern)]
LIFE = "life/classic/rgba8/nearest/64x64"

CASE = """[require]
GL ES >= 2.0
GLSL ES >= 1.00
[vertex shader passthrough]
[fragment shader]
void main() { gl_FragColor = vec4(0.0, fract(-1.25), 0.0, 1.0); }
[test]
draw rect -1 -1 2 2
probe all rgba 0 %s 0 1
"""

# Those of docs/drivers.md.
SWIFTSHADER_FAULTS = ["* format/compressed_*11_eac/*", "webgl2 format/rgb9_e5/*"]


class DrivenTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.scratch = self.folder / "tmp"
        self.scratch.mkdir()
        self.environment = dict(os.environ, TMPDIR=str(self.scratch))
        self.program = GLPROOF

    def glproof(self, *arguments: object, launcher: Sequence[str] = ()) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*launcher, self.program, *map(str, arguments)], env=self.environment, text=True,
                              capture_output=True, timeout=600, check=False)

    def report_of(self, *arguments: object, launcher: Sequence[str] = ()) -> Json:
        file = self.folder / "report.json"
        outcome = self.glproof(*arguments, "-o", file, launcher=launcher)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        self.assertEqual(self.glproof("validate", file).returncode, 0)
        report: Json = json.loads(file.read_text())
        return report

    def install(self, edit: Callable[[str], str]) -> None:
        """Goes on with a copy of glproof whose runner has been edited."""
        (self.folder / "bin").mkdir(exist_ok=True)
        for name in ("glproof", "glproof-browser"):
            shutil.copy(GLPROOF.parent / name, self.folder / "bin")
        runner = Path("share/glproof/runner.html")
        (self.folder / runner).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / runner).write_text(edit((GLPROOF.parents[1] / runner).read_text()))
        self.program = self.folder / "bin/glproof"

    def inject(self, fault: str) -> None:
        self.install(lambda page: with_fault(page, fault))

    def browser_processes(self) -> list[str]:
        listing = subprocess.run(["ps", "-A", "-ww", "-o", "pid=,args="], capture_output=True, text=True, check=True)
        return [line for line in listing.stdout.splitlines() if str(self.scratch) in line and "Xvfb" not in line]

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)

    def assert_nothing_is_left(self) -> None:
        self.assertEqual(self.browser_processes(), [])
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_chromium_passes_all_but_its_known_faults(self) -> None:
        report = self.report_of("probe", *CHROMIUM)
        found = statuses(report)
        passes = collections.Counter(name.split()[0] for name, status in found.items() if status == "pass")
        self.assertGreaterEqual(passes["webgl2"], 450)
        self.assertGreaterEqual(passes["webgl1"], 190)
        for api in passes:
            self.assertEqual([found[name] for name in fnmatch.filter(found, f"{api} scene/*")], ["pass"] * 10)
        faults = {name for name, status in found.items() if status in ("broken", "crash", "timeout")}
        known = {name for pattern in SWIFTSHADER_FAULTS for name in fnmatch.filter(found, pattern)}
        self.assertEqual(faults - known, set())
        self.assertRegex(report["system"]["browser"], r"^Chromium \d+$")
        self.assert_nothing_is_left()

    def test_firefox_checks_and_times(self) -> None:
        outcome = self.glproof("run", "--browser", "firefox", "--filter", "format/rgba8/*", "--filter", LIFE, "-o",
                               self.folder / "out", launcher=["xvfb-run", "--auto-servernum"])
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        report = json.loads((self.folder / "out/report.json").read_text())
        self.assertRegex(report["system"]["browser"], r"^Firefox \d+$")
        for api in ("webgl1", "webgl2"):
            self.assertEqual(statuses(report)[f"{api} format/rgba8/render"], "pass")
            self.assertEqual(statuses(report, "benchmarks")[f"{api} {LIFE}"], "pass")
        self.assertNotIn("broken", statuses(report).values())
        self.assert_nothing_is_left()

    def test_a_timing_waits_for_the_work(self) -> None:
        sizes = ["--filter", "life/classic/rgba8/*/128x128", "--filter", "life/classic/rgba8/*/1024x1024",
                 "--filter", "life/packed/*/256x256"]
        results = self.report_of("bench", *CHROMIUM, "--api", "webgl2", *sizes)["contexts"][0]["benchmarks"]
        self.assertEqual({result["status"] for result in results.values()}, {"pass"})
        # To submit a pass costs the same at any size, so only a wait makes 64 times the cells take longer.
        small, large = (min(results[f"life/classic/rgba8/nearest/{side}x{side}"]["samples_ns"]) for side in (128, 1024))
        self.assertGreater(large, 2 * small)

    def test_each_fault_costs_the_right_result_and_no_other(self) -> None:
        probe = ["probe", *CHROMIUM, "--api", "webgl2", *FEW]
        sound = self.report_of(*probe)
        for fault, cost in [("wrong-pixels", {"webgl2 format/r8i/readback": "broken"}),
                            ("silent-loss", {f"webgl2 {TRIGGER}": "crash"}),
                            ("lose-context", {f"webgl2 {TRIGGER}": "crash"}),
                            ("hang", {f"webgl2 {TRIGGER}": "timeout"}),
                            ("no-webgl-in-workers", {})]:
            with self.subTest(fault):
                self.inject(fault)
                self.assertEqual(changes(sound, self.report_of(*probe, "--timeout", 10)), cost)
                self.assert_nothing_is_left()

    def test_lost_draws_give_no_speed(self) -> None:
        self.inject("lose-draws")
        report = self.report_of("bench", *CHROMIUM, "--filter", LIFE)
        self.assertEqual(list(statuses(report, "benchmarks").values()), ["broken"] * 2)

    def test_what_a_hidden_tab_did_is_thrown_away(self) -> None:
        self.inject("hidden")
        report = self.report_of("bench", *CHROMIUM, "--api", "webgl2", "--filter", LIFE)
        self.assertEqual(statuses(report, "benchmarks"), {f"webgl2 {LIFE}": "pass"})

    def test_the_users_cases_run_in_the_browser(self) -> None:
        for name, green in [("right", 0.75), ("wrong", 0.25)]:
            (self.folder / f"{name}.shader_test").write_text(CASE % green)
        report = self.report_of("probe", *CHROMIUM, "--api", "webgl1", "--case", self.folder, "--filter", "case/*")
        self.assertEqual(statuses(report), {"webgl1 case/right": "pass", "webgl1 case/wrong": "broken"})

    def test_the_users_shader_runs_in_the_browser(self) -> None:
        shader = [ROOT / "examples/shaders/coral.frag", "--size", "64x64", "--frames", 3]
        self.assertEqual(self.glproof("render", *shader, "-o", self.folder / "right.png").returncode, 0)
        report = self.report_of("shader", *shader, *CHROMIUM, "--api", "webgl2", "--expect", self.folder / "right.png")
        self.assertEqual(statuses(report)["webgl2 shader/coral"], "pass")
        self.assertEqual(statuses(report, "benchmarks")["webgl2 shader/coral/rgba32f/linear/64x64"], "pass")

    def test_a_browser_without_webgl_says_so(self) -> None:
        self.inject("no-webgl")
        outcome = self.glproof("probe", *CHROMIUM)
        self.assertEqual(outcome.returncode, 3)
        self.assertIn("no usable GL context", outcome.stderr)

    def test_ab_takes_a_browser_for_each_side(self) -> None:
        self.glproof("ab", "--base-browser", "chromium", "--new-browser", "chromium", "--api", "webgl2",
                     "--filter", LIFE, "--budget", 0, "-o", self.folder / "ab")
        for side in ("base", "new"):
            report = json.loads((self.folder / "ab" / side / "0000.json").read_text())
            self.assertEqual(statuses(report, "benchmarks"), {f"webgl2 {LIFE}": "pass"})

    def test_killing_glproof_leaves_nothing(self) -> None:
        self.inject("hang")
        with subprocess.Popen([self.program, "probe", *CHROMIUM, "--api", "webgl2", "--filter", TRIGGER],
                              env=self.environment, stdout=subprocess.PIPE) as run:
            assert run.stdout is not None
            run.stdout.readline()  # The device has been found, and the checks begin.
            self.wait_until(lambda: any("--type=renderer" in line for line in self.browser_processes()))
            run.kill()
        self.wait_until(lambda: not list(self.scratch.iterdir()))
        self.assert_nothing_is_left()

    def test_only_the_run_can_use_its_server(self) -> None:
        # This stands in for the browser, and shows the test the address that it was given.
        browser = self.folder / "browser"
        browser.write_text('#!/bin/sh\nfor last; do :; done\necho "$last" >"$0.new"; mv "$0.new" "$0.url"; sleep 60\n')
        browser.chmod(0o700)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with subprocess.Popen([self.program, "probe", "--browser", browser, "--api", "webgl2"], env=self.environment,
                              stderr=subprocess.PIPE, text=True) as run:
            self.wait_until(browser.with_suffix(".url").exists)
            address = browser.with_suffix(".url").read_text().strip()
            self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}$")
            for url, body in [(address[:-32], None), (address, b'{"alive":true}\n')]:
                with self.assertRaisesRegex(urllib.error.HTTPError, "404"):
                    direct.open(url, body)
            direct.open(address).close()
            with self.assertRaises(OSError):
                direct.open(address)
            self.assertIn("a second time", run.communicate()[1])

    def test_mistakes_are_named(self) -> None:
        for arguments, words in [(["probe", "--api", "webgl2"], "give --browser"),
                                 (["probe", "--browser", "chromium", "--api", "gles"], "only webgl1 and webgl2"),
                                 (["probe", "--browser", "netscape"], "none is on the PATH"),
                                 (["probe", "--browser", "chromium", "--device", "1"], "its own device"),
                                 (["ab", "--new-browser", "chromium"], "the base side has no browser")]:
            with self.subTest(arguments):
                outcome = self.glproof(*arguments)
                self.assertEqual(outcome.returncode, 2)
                self.assertIn(words, outcome.stderr)

    def test_a_report_keeps_only_the_flags_that_choose_a_driver(self) -> None:
        report = self.report_of("probe", *CHROMIUM, "--browser-flag=--lang=secret", "--filter", TRIGGER)
        self.assertEqual(report["selection"]["browser_flags"], ["--use-angle=swiftshader"])
