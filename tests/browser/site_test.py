"""The views of the site, in Chromium."""

import json
import os
import subprocess
from typing import Callable

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

import sample_reports
from page_test import PageTest
from sample_reports import MARKUP

VIEWS = ["matrix", "reports", "report", "speed", "history", "feature&name=format/rgba16f/blend",
         "limit&name=GL_MAX_TEXTURE_SIZE"]


class SiteTest(PageTest):
    def test_a_failed_scene_shows_its_three_pictures(self) -> None:
        report = self.folder / "scene.json"
        command = [os.environ["GLPROOF"], "probe", "--api", "gles", "--filter", "scene/lens", "-o", str(report)]
        faulty = ["--egl-library", os.environ["FAULTY_DRIVER"]]
        environment = {**os.environ, "GLPROOF_FAULT": "wrong-pixels"}
        subprocess.run(command + faulty, env=environment, check=True, stdout=subprocess.DEVNULL)
        self.open(self.build("scene", [json.loads(report.read_text())]))
        self.assertEqual(self.texts("main figcaption"), ["expected", "observed", "difference"])
        widths = [image.get_property("naturalWidth") for image in self.browser.find_elements(By.CSS_SELECTOR, "img")]
        self.assertEqual(widths, [160] * 3)

    def test_search_narrows_the_rows_and_survives_a_reload(self) -> None:
        self.open(self.fleet)
        self.assertGreater(len(self.rows()), 10)
        self.type("q", "RGBA16F/ rend")
        self.type("device", "mali")
        for _ in range(2):
            self.assertEqual(self.rows(), ["format/rgba16f/render"])
            self.assertEqual(self.texts("td .mark"), ["claimed", "–"])
            self.open(self.browser.current_url)

    def test_a_device_typed_as_a_feature_is_offered(self) -> None:
        self.open(self.fleet + "#q=mali-g76")
        self.click(".empty a")
        self.assertIn("on 1 GPU, from 1 report", self.page())

    def test_filters(self) -> None:
        for selector, expected in [("[name=hardware]", "from 4 reports"), ("[name=verified]", "from 12 reports"),
                                   ("[value=gles]", "from 4 reports"), ("[value=gles1]", "No report passes"),
                                   ("[name=status] [value=fault]", "1 feature on")]:
            self.open(self.fleet)
            self.click(selector)
            self.assertIn(expected, self.page(), selector)

    def test_differences_only(self) -> None:
        self.open(self.fleet + "#q=GL_&family=extension")
        self.assertEqual(self.rows(), ["GL_EXT_color_buffer_float", "GL_KHR_debug"])
        self.click("[name=differences]")
        self.assertEqual(self.rows(), ["GL_EXT_color_buffer_float"])

    def test_claims_faults_and_disagreement_have_their_own_signs(self) -> None:
        self.open(self.fleet + "#q=format/rgba16f/render")
        self.assertEqual(self.texts("td .mark"), ["✓", "claimed", "–", "≠"])
        self.open(self.fleet + "#status=disagree&family=extension")
        self.assertEqual(self.rows(), ["GL_EXT_color_buffer_float"])

    def test_links_lead_from_a_feature_to_the_evidence_and_back(self) -> None:
        self.open(self.fleet + "#q=format/rgba16f/blend")
        self.click("tbody th a")
        self.assertEqual(self.texts(".figure"), ["13%", "25%"])
        self.assertIn("Mali-T720", self.texts("section:has(.stack)")[1])
        self.click("c1", By.LINK_TEXT)
        self.assertEqual(self.texts(".faults pre")[:2], ["0.75", "0.5"])
        self.assertRegex(self.texts(".command")[0], "^glproof probe .*format/rgba16f/blend")
        self.browser.back()
        self.settle()
        self.assertEqual(self.texts("h1"), ["format/rgba16f/blend"])

    def test_two_reports_side_by_side(self) -> None:
        self.open(self.fleet + "#view=reports&device=adreno")
        self.click("tbody tr:nth-child(1) input")
        self.click("tbody tr:nth-child(2) input")
        self.click("#compare")
        self.type("q", "GL_")
        self.assertEqual(self.rows(), ["GL_EXT_color_buffer_float", "GL_MAX_TEXTURE_SIZE"])
        self.assertEqual(self.texts("td"), ["claimed", "–", "16,384", "4,096"])

    def test_an_import_is_marked_and_credited(self) -> None:
        self.open(self.fleet + "#view=reports&device=Gamma")
        self.click("Mali-G76", By.LINK_TEXT)
        self.assertIn("Claims only", self.page())
        self.assertEqual(self.texts("td .pass"), [])
        self.assertIn("CC BY 4.0", self.texts("footer")[0])

    def test_one_report_opens_on_its_answer(self) -> None:
        self.open(self.build("single", [sample_reports.run(3)]))
        self.assertEqual(self.texts(".banner strong"),
                         ["✕ This driver has 1 problem, in blending into rgba16f textures.", "Software renderer. "])
        self.assertIn("1 G±10%1 µs500 ns8 GB25%2.0e-3CPU-bound", self.page())
        self.assertEqual(self.texts("h2")[-1], "Advice")

    def test_speed_and_history_charts(self) -> None:
        self.open(self.fleet + "#view=speed")
        self.assertEqual(len(self.texts(".chart .whisker")), 3)
        self.click("[value=rgba32f]")
        self.assertEqual(self.texts("thead button, .speed"), ["1024×1024", "100 M"])
        self.assertEqual(len(self.texts(".speed[title='90.9 M to 111 M, in 12 runs']")), 1)
        self.click("History", By.LINK_TEXT)
        self.assertEqual(self.texts(".step code"), ["c6..c7", "c6..c7"])

    def test_evidence_beyond_the_page_is_loaded_from_its_file(self) -> None:
        large = sample_reports.run(1) | {"missing_contexts": {"gles": "x" * (3 << 20)}}
        self.open(self.build("large", [large, sample_reports.run(2)]) + "#view=reports")
        self.click("llvmpipe", By.LINK_TEXT)
        self.assertEqual(len(self.texts("script[src]")), 1)
        self.assertIn("the sum is wrong", self.page())

    def test_keyboard(self) -> None:
        self.open(self.fleet + "#view=report")
        self.browser.find_element(By.CSS_SELECTOR, "tbody [tabindex='0']").send_keys(
            Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER)
        self.settle()
        self.assertIn("format/rgba16f/linear", self.texts("dialog[open] h3")[0])

    def test_markup_stays_text_in_every_view(self) -> None:
        site = self.build("hostile", [sample_reports.hostile(), sample_reports.hostile() | {"partial": True}])
        steps: list[Callable[[], None]] = [
            lambda: self.open(site),
            lambda: self.click("thead a"),
            lambda: self.click("tbody tr:last-child th a"),
            lambda: self.click("Speed", By.LINK_TEXT),
            lambda: self.click("Reports", By.LINK_TEXT),
            lambda: self.click("tbody a"),
            lambda: self.click("td button.fault"),
        ]
        for step in steps:
            step()
            self.assertIn(MARKUP, self.page())
            self.assertEqual(self.texts("img, b"), [])

    def test_no_view_is_wider_than_a_phone(self) -> None:
        metrics = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        for view in VIEWS:
            self.open(f"{self.fleet}#view={view}")
            width = self.browser.execute_async_script("arguments[0](document.documentElement.scrollWidth)")
            self.assertLessEqual(width, 360, view)

    def test_a_stale_link_is_explained(self) -> None:
        for view in ["report&id=gone", "feature&name=gone"]:
            self.open(f"{self.fleet}#view={view}")
            self.assertIn("No such", self.page())
