"""`glproof serve`."""

import base64
import socket

import chromium
from collector import CollectorTest, glproof, report, stored_name
from selenium.webdriver.support.wait import WebDriverWait


class Serve(CollectorTest):
    def test_stores_once_and_serves_the_current_matrix(self) -> None:
        server = self.serve()
        self.assertIn("Send a report", server.request()[1])
        for number in range(2):
            self.assertEqual([server.post(report(number)), server.post(report(number))], [201, 200])
            self.assertIn(f"Example {number}", server.request()[1])
        self.assert_holds(self.store, report(0), report(1))

    def test_serves_the_rest_of_a_store_with_a_damaged_report_and_says_so(self) -> None:
        server = self.serve()
        server.post(report())
        (self.store / "package.json").write_text("{}", encoding="utf-8")
        (self.store / stored_name(report(1))).write_bytes(report(1)[:-50])
        browser = chromium.start()
        self.addCleanup(browser.quit)
        browser.get(server.url)
        WebDriverWait(browser, 60).until(lambda page: "Example 0" in page.find_element("tag name", "main").text)
        self.assertIn("Left out: 1 damaged report", browser.find_element("tag name", "footer").text)

    def test_takes_what_powershell_writes_and_no_nonsense(self) -> None:
        server = self.serve()
        self.assertEqual(server.post(report().decode().encode("utf-16")), 201)
        self.assertEqual(server.post(report(created="9999-02-31T00:00:00Z")), 400)
        self.assert_holds(self.store, report())

    def test_limits_give_clear_refusals(self) -> None:
        server = self.serve("--rate", "3")
        self.assertEqual(server.post(b"", **{"Content-Length": str(17 << 20)}), 413)
        self.assertIn("nested more than 64 deep", server.request("/", b"[" * 100000)[1])
        self.assertEqual([server.post(report(0)), server.post(report(1))], [201, 429])
        self.assert_holds(self.store, report(0))

    def test_a_body_that_announces_no_size_is_limited_too(self) -> None:
        chunks = (b"100000\r\n" + b" " * (1 << 20) + b"\r\n") * 17 + b"0\r\n\r\n"
        self.assertEqual(self.serve().post(chunks, **{"Transfer-Encoding": "chunked"}), 413)

    def test_slow_clients_hold_up_nobody(self) -> None:
        server = self.serve()
        for _ in range(50):
            stalled = self.enterContext(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\n{")
        self.assertEqual(server.post(report()), 201)

    def test_no_request_chooses_a_path(self) -> None:
        server = self.serve()
        server.post(report())
        outside = self.file_of(b"outside the site")
        for path in [f"/../..{outside}", f"/glproof-site/%2e%2e/%2e%2e/..{outside}", "/" + stored_name(report())]:
            self.assertEqual(server.request(path)[0], 404, path)
        self.assertEqual(server.request("/chosen.json", report(1))[0], 405)

    def test_other_sites_cannot_use_a_visitors_browser(self) -> None:
        server = self.serve()
        self.assertEqual(server.post(report(), Origin="https://other.example"), 403)
        self.assertEqual(server.post(report(), Host="127.other.example"), 403)
        self.assert_holds(self.store)

    def test_beyond_loopback_needs_a_token_or_a_choice(self) -> None:
        outcome = glproof("serve", "--store", self.store, "--address", "0.0.0.0", "--port", "0")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("GLPROOF_TOKEN", outcome.stderr)

    def test_a_token_guards_the_matrix_too(self) -> None:
        server = self.serve(token="secret")
        self.assertEqual(server.request()[0], 401)
        self.assertEqual(server.request(Authorization="Basic " + base64.b64encode(b"any:secret").decode())[0], 200)

    def test_a_public_collector_holds_reports_for_approval(self) -> None:
        server = self.serve("--public", token="secret")
        self.assertEqual([server.post(report(0)), server.post(report(1), Authorization="Bearer secret")], [202, 201])
        self.assert_holds(self.folder / "store-pending", report(0))
        self.assertNotIn("Example 0", server.request()[1])
        name = stored_name(report(0))
        (self.folder / "store-pending" / name).rename(self.store / name)
        self.assertIn("Example 0", server.request()[1])

    def test_a_write_that_fails_is_an_error_and_leaves_nothing(self) -> None:
        server = self.serve(launcher=["bash", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$@"', "-"])
        self.assertEqual([server.post(report(commit="x" * 9000)), server.post(report())], [507, 201])
        self.assert_holds(self.store, report())

    def test_a_restart_clears_what_a_killed_write_left(self) -> None:
        killed = self.serve()
        killed.process.kill()
        killed.process.wait()
        (self.store / f".glproof-{killed.process.pid}-0.tmp").write_text("{", encoding="utf-8")
        self.serve()
        self.assert_holds(self.store)

    def test_the_upload_page_in_a_browser(self) -> None:
        browser = chromium.start()
        self.addCleanup(browser.quit)
        browser.get(self.serve().url + "upload")
        browser.find_element("tag name", "input").send_keys(str(self.file_of(report())))
        browser.find_element("tag name", "button").click()
        WebDriverWait(browser, 60).until(lambda page: "Stored as" in page.find_element("tag name", "output").text)
        self.assert_holds(self.store, report())
