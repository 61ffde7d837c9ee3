"""The site answers the question that was asked, and says whom the answer is about. tests/site_model has the rules."""

import re

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

import sample_reports
from page_test import PageTest
from sample_reports import Json

LIFE = "life/classic/rgba8/nearest/1024x1024"


class QuestionsTest(PageTest):
    phones: str

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.phones = cls.build("phones", [*sample_reports.dated_phones(), sample_reports.in_browser()])

    def value(self, expression: str) -> object:
        return self.browser.execute_async_script(f"arguments[0]({expression})")

    def press(self, *keys: str) -> None:
        ActionChains(self.browser).send_keys(*keys).perform()  # type: ignore[no-untyped-call]
        self.settle()

    def compare(self, name: str, reports: list[Json]) -> None:
        self.open(self.build(name, reports) + "#view=reports")
        for row in range(len(reports)):
            self.click(f"tbody tr:nth-child({row + 1}) input")
        self.click("#compare")

    def test_a_share_has_its_dates_and_can_be_narrowed_to_recent_ones(self) -> None:
        self.open(self.phones + "#view=feature&name=format/rgba32f/linear")
        self.assertIn("7 reports, dated 2017-06-01 to 2023-06-01, and 1 undated", self.page())
        self.assertEqual(self.texts(".figure")[0], "57%")
        self.click("[name=since] [value='2022']")
        self.assertEqual(self.texts(".figure")[0], "100%")
        self.assertIn("leaves out 2 undated reports", self.page())

    def test_webgl_is_counted_apart_and_a_masked_name_says_so(self) -> None:
        self.open(self.phones + "#q=format/rgba32f/linear")
        self.assertNotIn("✓", self.texts("td .mark"))
        self.click("WebGL is counted apart: 1 report.", By.LINK_TEXT)
        self.assertEqual(self.texts("td .mark"), ["✓"])
        self.click("1 report", By.LINK_TEXT)
        self.assertIn("Masked. ", self.texts(".banner strong"))
        self.assertIn("Firefox 140", self.texts(".lead")[0])

    def test_a_search_that_finds_nothing_says_why(self) -> None:
        for search, reason in [("device=Galaxy+S9", "SM-G960"), ("device=Mali-G7", "Search for “Mali-G7*”"),
                               ("q=GL_OES_textrue", "is named like"), ("q=rgba32f&status=fault", "among the")]:
            self.open(f"{self.phones}#{search}")
            self.assertIn(reason, self.texts(".empty")[0])
        self.open(self.phones + "#q=GL_OES_texture_float_linear&device=Mali-G71")
        self.assertEqual(self.texts("td .mark"), ["–"])

    def test_one_gpu_is_led_by_its_reports_and_lists_its_drivers_by_age(self) -> None:
        self.open(self.phones + "#view=feature&name=format/rgba32f/linear&device=Adreno+640")
        self.assertEqual(self.texts(".figure"), ["50%"])
        self.assertRegex(self.texts("section")[0], "V@415.0.*2020.*V@0502.0.*2023")

    def test_a_limit_has_a_view_across_reports(self) -> None:
        self.open(self.phones + "#q=max+texture+size")
        self.assertEqual(self.rows(), ["GL_MAX_TEXTURE_SIZE"])
        self.click("tbody th a")
        self.assertEqual(self.texts("td.number")[:9], ["4,096", "1", "100%", "8,192", "1", "86%", "16,384", "5", "71%"])
        self.open(self.phones + "#view=report")
        self.assertEqual(self.texts("tbody tr")[0], "Largest textureGL_MAX_TEXTURE_SIZE16,384")

    def test_side_by_side_compares_every_api_and_puts_real_speeds_last(self) -> None:
        old, new = sample_reports.run(3), sample_reports.run(4)
        new["contexts"][0]["version"] = "4.5 Mesa 26.2.3"
        new["contexts"][0]["benchmarks"][LIFE]["items_per_second"] *= 2
        for report, status in [(old, "pass"), (new, "broken")]:
            report["contexts"].append({"api": "gles", "checks": {"fbo/depth": {"status": status}}})
        self.compare("apis", [old, new])
        self.assertEqual(self.rows(), ["fbo/depth", f"{LIFE} v0"])
        self.assertIn("2 differences: 1 in GL core, 1 in ES 2+", self.page())
        self.assertIn("Mesa 26.2.3", self.texts("thead th")[1])
        self.open(re.sub(r"ids=\w+", "ids=gone", self.browser.current_url))
        self.assertIn("Not on this site", self.page())
        self.assertNotIn("0 differences", self.page())

    def test_ticked_reports_stay_in_sight_and_can_be_cleared(self) -> None:
        self.open(self.phones + "#view=reports&device=Pixel+4")
        self.click("tbody input")
        self.type("device", "a")
        self.assertEqual(self.texts(".chip"), ["Adreno 640 · V@415.0 · Pixel 4 ✕", "Clear"])
        self.click(".chip:last-child")
        self.assertEqual(self.texts(".chip"), [])
        self.assertNotIn("ids=", self.browser.current_url)

    def test_speeds_of_one_size_have_a_chart_and_a_table_that_sorts(self) -> None:
        report = sample_reports.run(3)
        for name, speed in [("rgba8/nearest", 9e8), ("rgba8/linear", 2e8), ("rgba16f/linear", 3e8)]:
            report["contexts"][0]["benchmarks"][f"sample/classic/{name}/512x512"] = sample_reports.benchmark(speed)
        self.open(self.build("sampled", [report]) + "#view=speed")
        self.assertEqual(self.texts("h2"), ["sample", "life"])
        self.assertEqual(len(self.texts(".bars rect")), 3)
        self.assertEqual(self.texts("section:first-of-type thead button"), ["512×512nearest", "512×512linear"])
        self.click("thead th:last-child button")
        rows = self.texts("section:first-of-type tbody tr")
        self.assertEqual(rows, ["classic rgba16f300 M", "classic rgba8900 M200 M"])
        self.click("[name=size] [value='256x256']")
        self.assertEqual(self.texts(".speed"), ["500 M"])

    def test_history_names_other_causes_and_what_it_could_not_judge(self) -> None:
        runs = [sample_reports.run(day) for day in range(1, 13)]
        for report in runs[6:]:
            report["contexts"][0]["version"] = "4.5 Mesa 26.2.3"
        for report in runs[9:]:
            report["contexts"][0]["benchmarks"]["life/classic/rgba32f/nearest/1024x1024"] = {"status": "broken"}
        for report in runs[:2]:
            report["contexts"][0]["benchmarks"]["copy/classic/rgba8/nearest/64x64"] = sample_reports.benchmark(1e6)
        self.open(self.build("history", runs) + "#view=history")
        self.assertIn("4 series; 1 failing; 2 changed; 1 too short to judge", self.page())
        self.assertIn("failed in the last 3 runs from c10 of 2027-01-10", self.page())
        self.assertIn("Also changed: driver: 4.5 Mesa 22.3.6 -> 4.5 Mesa 26.2.3", self.page())
        self.assertIn("slower  +100.0% time", self.page())
        self.assertNotIn("No change found", self.page())
        self.click("figure:nth-child(2) a:nth-of-type(7) circle")
        self.assertIn("c7", self.texts("dd"))

    def test_back_returns_to_the_opened_rows_and_the_place(self) -> None:
        self.open(self.fleet + "#view=feature&name=format/rgba16f/blend&device=llvmpipe&api=gl-core")
        self.click("c1", By.LINK_TEXT)
        self.click(".families summary")
        state = "[scrollY, [...document.querySelectorAll('details')].map((each) => each.open)]"
        self.value("scrollTo(0, 500)")
        before = self.value(state)
        self.value("location.hash = '#view=matrix'")
        self.settle()
        self.value("document.querySelector('.more').click()")
        self.value("document.querySelector('.scroller').scrollTo(0, 600)")
        self.value("location.hash = '#view=speed'")
        self.settle()
        self.browser.back()
        self.settle()
        self.assertEqual(self.value("document.querySelector('.scroller').scrollTop"), 600)
        self.browser.back()
        self.settle()
        self.assertEqual(self.value(state), before)

    def test_the_keyboard_reaches_the_first_row_at_once_and_stays_in_sight(self) -> None:
        self.open(self.fleet)
        self.press(Keys.TAB, Keys.ENTER)
        self.assertIn("Render to half float", self.browser.switch_to.active_element.text)
        self.press(*[Keys.ARROW_DOWN] * 45, *[Keys.ARROW_UP] * 35)
        top = "document.activeElement.getBoundingClientRect().top"
        self.assertTrue(self.value(f"{top} >= document.querySelector('thead').getBoundingClientRect().bottom"))
        self.open(self.phones + "#view=reports&device=Pixel+4")
        self.press(Keys.TAB, Keys.ENTER, Keys.SPACE, Keys.ARROW_DOWN, Keys.SPACE)
        self.assertEqual(self.texts("#compare"), ["Compare 2 reports"])

    def test_a_phone_shows_the_whole_list_of_reports(self) -> None:
        metrics = {"width": 390, "height": 740, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})
        self.open(self.phones + "#view=reports")
        parts = "[...document.querySelectorAll('.scroller, td')]"
        self.assertEqual(self.value(f"{parts}.filter((part) => part.scrollWidth > part.clientWidth).length"), 0)
