"""The page from `glproof web`, used in Chromium at a phone's width."""

import gzip
import json
import os
import signal
import subprocess
import time
from collections.abc import Sequence
from typing import Any

from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

import chromium
from collector import ROOT, CollectorTest, glproof
from faulty_runner import FEW_CHECKS, TRIGGER, Json, changes, statuses, with_fault

PHONE = {"deviceMetrics": {"width": 390, "height": 844, "pixelRatio": 1, "touch": False},
         "userAgent": "Mozilla/5.0 (Linux; Android 13; SM-G991B Build/TP1A.220624.014) AppleWebKit/537.36 "
                      "(KHTML, like Gecko) Chrome/112.0.5615.48 Mobile Safari/537.36"}


class PageTest(CollectorTest):
    browser: WebDriver

    def setUp(self) -> None:
        super().setUp()
        self.start_browser()

    def start_browser(self) -> None:
        self.browser = chromium.start(["--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                                       f"--user-data-dir={self.folder / 'profile'}"], PHONE)
        self.addCleanup(self.browser.quit)

    def script(self, code: str) -> Any:
        return self.browser.execute_script(code)  # type: ignore[no-untyped-call]

    def find(self, name: str) -> WebElement:
        return self.browser.find_element(By.ID, name)

    def wait_for(self, name: str) -> WebElement:
        WebDriverWait(self.browser, 400, 0.1).until(lambda _: self.find(name).is_displayed())
        return self.find(name)

    def open_page(self, fault: str = "", *options: object, filters: Sequence[str] = FEW_CHECKS) -> None:
        file = self.folder / "run.html"
        self.assertEqual(glproof("web", "-o", file, *options).returncode, 0)
        file.write_text(with_fault(file.read_text(), fault, filters))
        self.browser.get(file.as_uri())

    def start_run(self, with_benchmarks: bool = False) -> None:
        WebDriverWait(self.browser, 60).until(lambda _: self.find("run").is_enabled())
        if self.find("again").is_displayed():
            self.find("again").click()
        if self.find("with-benchmarks").is_selected() != with_benchmarks:
            self.find("with-benchmarks").click()
        self.find("run").click()

    def shown_report(self) -> Json:
        self.wait_for("results")
        report: Json = json.loads(str(self.find("report-text").get_property("value")))
        return report

    def sound_report(self) -> Json:
        self.open_page()
        self.start_run()
        return self.shown_report()

    def test_from_a_collectors_matrix_to_a_stored_report(self) -> None:
        server = self.serve()
        server.post((ROOT / "tests/core/report-v1.json").read_bytes())
        self.browser.get(server.url)
        self.browser.find_element(By.LINK_TEXT, "Test this device").click()
        self.start_run()
        self.wait_for("model").clear()
        self.find("model").send_keys("My <b>phone</b>\t")
        shown = self.shown_report()
        self.assertEqual(shown["system"], {"browser": "Chromium 112", "os": "Android", "model": "My <b>phone</b>"})
        self.assertNotIn("partial", shown)
        self.assertGreater(list(statuses(shown).values()).count("pass"), 640)
        self.assertLessEqual(self.script("return document.documentElement.scrollWidth"), 390)

        self.assertEqual(len(list(self.store.iterdir())), 1)  # Nothing is sent unasked.
        self.find("send").click()
        self.wait_for("stored").click()
        WebDriverWait(self.browser, 60).until(lambda _: "My <b>phone</b>" in self.find("heading").text)
        self.assertIn(shown, [json.loads(file.read_text()) for file in self.store.iterdir()])

    def test_from_disk_it_asks_for_nothing_and_shows_the_reports_page(self) -> None:
        self.open_page(filters=["format/rgba8/*", "life/packed/*/64x64"])
        self.start_run(with_benchmarks=True)
        report = self.shown_report()
        self.assertEqual(report["system"]["model"], "SM-G991B")
        self.assertEqual(sorted(statuses(report, "benchmarks").values()), ["pass", "unsupported"])
        self.assertEqual(self.script(
            "return performance.getEntriesByType('resource').map(e => e.name).filter(n => !n.startsWith('blob:'))"), [])
        self.assertFalse(self.find("send").is_displayed())
        downloads = {"behavior": "allow", "downloadPath": str(self.folder)}
        self.browser.execute_cdp_cmd("Page.setDownloadBehavior", downloads)
        self.find("save").click()
        saved = self.folder / "glproof-report.json"
        WebDriverWait(self.browser, 30).until(lambda _: saved.exists())
        self.assertEqual(glproof("validate", saved).returncode, 0)
        self.browser.switch_to.frame(self.find("report"))
        WebDriverWait(self.browser, 30).until(lambda _: "SwiftShader" in self.find("heading").text)

    def test_needs_are_answered_first(self) -> None:
        absent = {"name": "ten-bit colour", "check": "format/rgb10/render"}
        for needs, answer in [([{"check": "format/rgba4/render"}], "This device runs Demo."),
                              ([{"name": "a target", "first_of": [absent, {"check": "format/rgba4/render"}]}],
                               "This device runs Demo, with a fallback.\n"
                               "For a target, it takes format/rgba4/render, in place of ten-bit colour."),
                              ([absent], "This device does not run Demo.\nMissing: ten-bit colour.")]:
            with self.subTest(answer):
                file = self.file_of(json.dumps({"name": "Demo", "description": "</script>", "needs": needs}).encode())
                self.open_page("", "--needs", file, filters=[*FEW_CHECKS, "format/rgb10/*"])
                self.start_run()
                self.assertEqual(self.wait_for("needs").text, answer)

    def test_the_page_carries_the_users_shader(self) -> None:
        shader = ROOT / "examples/shaders/coral.frag"
        self.open_page("", "--shader", shader, "--size", "32x32", "--frames", 3, filters=["shader/coral"])
        self.assertNotIn(str(shader.parent), (self.folder / "run.html").read_text())
        self.start_run()
        self.assertRegex(self.wait_for("shader").text, r"The shader coral in WebGL 2: pass \(3 frames")

    def test_the_run_goes_on_after_a_loss_or_a_hang(self) -> None:
        sound = self.sound_report()
        for fault, status in [("silent-loss", "crash"), ("hang", "timeout")]:
            with self.subTest(fault):
                self.open_page(fault)
                self.start_run()
                self.assertEqual(changes(sound, self.shown_report()), {f"webgl2 {TRIGGER}": status})

    def test_results_survive_when_the_browser_gives_no_more_contexts(self) -> None:
        sound = self.sound_report()
        self.open_page("no-more-contexts")
        self.start_run()
        cut_short = self.shown_report()
        self.assertIn("no more WebGL contexts", self.find("notice").text)
        self.assertTrue(cut_short["partial"])
        self.assertEqual(set(changes(sound, cut_short).values()), {"crash", "absent"})
        self.browser.refresh()
        self.assertEqual(self.shown_report(), cut_short)
        self.find("resume").click()
        self.assertEqual(changes(sound, self.shown_report()), {f"webgl2 {TRIGGER}": "crash"})

    def wait_until_stuck(self) -> None:
        """Until the `hang` fault has struck."""
        journal = "return Object.values(localStorage).some(text => text.includes('\"check\":\"format/rgb5_a1/linear'))"
        WebDriverWait(self.browser, 60, 0.1).until(lambda _: self.script(journal))

    def test_stopping_or_reloading_blames_nothing(self) -> None:
        for interrupt in (lambda: self.find("stop").click(), self.browser.refresh):
            self.open_page("hang")
            self.start_run()
            self.wait_until_stuck()
            interrupt()
            report = self.shown_report()
            self.assertTrue(report["partial"])
            self.assertEqual(set(statuses(report).values()), {"pass"})

    def processes(self, kind: str) -> list[int]:
        found = subprocess.run(["pgrep", "-f", "--", f"--type={kind} .*{self.folder}"], capture_output=True, check=True)
        return [int(pid) for pid in found.stdout.split()]

    def test_a_killed_tab_costs_the_check_that_it_was_in(self) -> None:
        self.open_page("hang")
        self.start_run()
        self.wait_until_stuck()
        for pid in self.processes("renderer"):
            os.kill(pid, signal.SIGKILL)
        self.browser.quit()
        self.start_browser()
        self.open_page()
        found = statuses(self.shown_report())
        faults = {name: status for name, status in found.items() if status != "pass"}
        self.assertEqual(faults, {f"webgl2 {TRIGGER}": "crash"})
        self.assertIn("webgl2 format/rgba4/store", found)

    def test_the_death_of_the_gpu_process_is_one_crash(self) -> None:
        self.open_page(filters=["format/r*8*/*"])
        self.start_run()
        is_under_way = "return localStorage.length > 20"
        WebDriverWait(self.browser, 60, 0.01).until(lambda _: self.script(is_under_way))
        os.kill(self.processes("gpu-process")[0], signal.SIGKILL)
        found = list(statuses(self.shown_report()).values())
        self.assertEqual((found.count("crash"), found.count("broken")), (1, 0))

    def test_results_survive_a_reload_after_the_gpu_process_hangs(self) -> None:
        self.open_page(filters=["format/r*8*/*"])
        self.start_run()
        WebDriverWait(self.browser, 60, 0.01).until(lambda _: self.script("return localStorage.length > 20"))
        gpu_process = self.processes("gpu-process")[0]
        os.kill(gpu_process, signal.SIGSTOP)
        time.sleep(2)
        self.script("setTimeout(() => location.reload())")
        time.sleep(2)
        os.kill(gpu_process, signal.SIGKILL)  # As the browser's own watchdog would.
        report = self.shown_report()
        found = list(statuses(report).values())
        self.assertTrue(report["partial"])
        self.assertGreater(found.count("pass"), 10)
        self.assertNotIn("broken", found)

    def test_no_webgl_gives_a_plain_explanation(self) -> None:
        self.open_page("no-webgl")
        self.start_run()
        self.assertIn("gives the page no WebGL", self.wait_for("why").text)


class FileTest(CollectorTest):
    def test_the_page_is_small(self) -> None:
        glproof("web", "-o", self.folder / "run.html")
        self.assertLess(len(gzip.compress((self.folder / "run.html").read_bytes())), 1_500_000)

    def test_bad_needs_are_refused_by_name(self) -> None:
        for text, words in [(b'{"needs": [{"check": "format/rgba8/rendre"}]}', "did you mean format/rgba8/render"),
                            (b'{"api": "gles", "needs": [{"check": "fbo/depth"}]}', "no API that a browser has")]:
            outcome = glproof("web", "-o", self.folder / "run.html", "--needs", self.file_of(text, "needs.json"))
            self.assertEqual(outcome.returncode, 2)
            self.assertRegex(outcome.stderr, f"needs.json: .*{words}")

    def test_a_site_carries_the_runner_but_replaces_no_other_file(self) -> None:
        matrix = ["matrix", ROOT / "tests/core/report-v1.json", "--runner", "-o", self.folder]
        self.file_of(b"mine", "run.html")
        self.assertEqual(glproof(*matrix).returncode, 2)
        (self.folder / "run.html").unlink()
        for _ in range(2):
            self.assertEqual(glproof(*matrix).returncode, 0)
        self.assertIn('href="run.html"', (self.folder / "index.html").read_text())

    def test_the_runner_needs_the_collectors_token(self) -> None:
        server = self.serve(token="secret")
        self.assertEqual(server.request("/run")[0], 401)
        self.assertEqual(server.request("/run", Authorization="Bearer secret")[0], 200)
