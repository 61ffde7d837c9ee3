"""Builds sites and uses them in Chromium, opened from disk. GLPROOF names the executable."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.by import By

import chromium
import sample_reports
from sample_reports import Json


class PageTest(unittest.TestCase):
    browser: WebDriver
    folder: Path
    fleet: str

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.fleet = cls.build("fleet", sample_reports.fleet())
        cls.browser = chromium.start()
        cls.addClassCleanup(cls.browser.quit)

    @classmethod
    def build(cls, name: str, reports: list[Json]) -> str:
        site = cls.folder / name
        site.mkdir()
        for place, report in enumerate(reports):
            (site / f"{place:02}.json").write_text(json.dumps(report))
        subprocess.run([os.environ["GLPROOF"], "matrix", site, "-o", site], check=True, stdout=subprocess.DEVNULL)
        return (site / "index.html").as_uri()

    def tearDown(self) -> None:
        # An exception, a failed load and a request that the page's policy blocked all end up here.
        self.assertEqual(self.browser.get_log("browser"), [])  # type: ignore[no-untyped-call]

    def open(self, address: str) -> None:
        self.browser.get("about:blank")
        self.browser.get(address)
        self.settle()

    def settle(self) -> None:
        self.browser.execute_async_script("""
            const wait = () => setTimeout(document.querySelector("[aria-busy]") ? wait : arguments[0], 10);
            requestAnimationFrame(wait);""")

    def click(self, selector: str, by: str = By.CSS_SELECTOR) -> None:
        self.browser.find_element(by, selector).click()
        self.settle()

    def type(self, name: str, text: str) -> None:
        self.browser.find_element(By.NAME, name).send_keys(text)
        self.settle()

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent)"
        return list(self.browser.execute_script(script, selector))  # type: ignore[no-untyped-call]

    def rows(self) -> list[str]:
        return self.texts("tbody th code")

    def page(self) -> str:
        return "".join(self.texts("main"))
