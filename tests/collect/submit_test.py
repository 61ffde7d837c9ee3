"""`glproof validate` and `glproof submit`."""

import json

from collector import ROOT, CollectorTest, glproof, report


class Validate(CollectorTest):
    def test_names_every_fault_with_its_place(self) -> None:
        bad = report(commit=7, contexts=[{"api": "vulkan", "checks": {"a": {}}}])
        outcome = glproof("validate", self.file_of(bad, "bad.json"), self.file_of(report()))
        self.assertEqual(outcome.returncode, 1)
        for text in ["bad.json: at commit: expected a string", 'at contexts.0.api: "vulkan" is not one of',
                     'at contexts.0.checks.a: "status" is missing', "1 of 2 valid"]:
            self.assertIn(text, outcome.stdout)

    def test_tells_a_newer_report_from_a_corrupt_one(self) -> None:
        self.assertIn("newer than this glproof", glproof("validate", self.file_of(report(schema_version=2))).stdout)
        self.assertIn("not valid JSON", glproof("validate", self.file_of(report()[:-9])).stdout)

    def test_a_wrong_run_has_no_speed(self) -> None:
        contexts = [{"api": "gles", "benchmarks": {"b": {"status": "broken", "items_per_second": 5}}}]
        answer = json.loads(glproof("validate", "--format", "json", self.file_of(report(contexts=contexts))).stdout)
        self.assertEqual(answer["invalid"][0]["faults"],
                         ["at contexts.0.benchmarks.b: only a pass or unverified benchmark has a speed"])

    def test_stored_names(self) -> None:
        self.assertEqual(glproof("validate", "--stored-names", ROOT / "reports/submitted").returncode, 0)
        self.assertEqual(glproof("validate", "--stored-names", self.file_of(report())).returncode, 1)


class Submit(CollectorTest):
    def test_sends_nothing_unless_asked(self) -> None:
        file = self.file_of(report())
        declined = glproof("submit", file, "--to", self.store, reply="n\n")
        self.assertIn("Example 0", declined.stderr)
        self.assertIn("--yes", glproof("submit", file, "--to", self.store).stderr)
        self.assert_holds(self.store)
        self.assertIn("git push", glproof("submit", file, "--to", self.store, reply="Y\r\n").stdout)
        self.assert_holds(self.store, report())

    def test_shows_all_free_text_and_pictures(self) -> None:
        check = {"status": "broken", "detail": "in a log", "debug_messages": ["from a driver"],
                 "images": {"observed": "iVBORw0KGgoAAAANSUhEUg=="}}
        text = report(contexts=[{"api": "gles", "checks": {"shader/secret-project": check}}], later={"note": "hidden"})
        shown = glproof("submit", self.file_of(text), "--to", self.store, reply="n\n").stderr
        for part in ["in a log", "from a driver", "shader/secret-project", "later.note", "hidden", "1.png"]:
            self.assertIn(part, shown)

    def test_a_report_is_stored_once_and_whole_however_it_was_saved(self) -> None:
        text = report(from_a_later_release=[1])
        from_windows = b"\xef\xbb\xbf" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode()
        for saved in [text, from_windows]:
            self.assertEqual(glproof("submit", self.file_of(saved), "--to", self.store, "--yes").returncode, 0)
        self.assert_holds(self.store, text)

    def test_to_a_collector_with_its_token(self) -> None:
        arguments = ["submit", self.file_of(report()), "--to", self.serve(token="secret").url, "--yes"]
        refused = glproof(*arguments, token="guess")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("401", refused.stderr)
        self.assert_holds(self.store)
        self.assertIn("Stored as", glproof(*arguments, token="secret").stdout)
        self.assert_holds(self.store, report())

    def test_an_invalid_report_is_not_sent(self) -> None:
        outcome = glproof("submit", self.file_of(report(contexts=[])), "--to", self.store, "--yes")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("report.json: at contexts", outcome.stderr)
        self.assert_holds(self.store)
