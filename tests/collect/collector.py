"""A real `glproof serve` on loopback, and reports to send it."""

import hashlib
import http.client
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest
from collections.abc import Sequence
from typing import Optional

ROOT = pathlib.Path(__file__).resolve().parents[2]
GLPROOF = os.environ.get("GLPROOF", str(ROOT / "build/bin/glproof"))


def report(number: int = 0, **fields: object) -> bytes:
    """A valid report as it is stored, different for each number."""
    whole = json.loads((ROOT / "tests/core/report-v1.json").read_text(encoding="utf-8"))
    whole["contexts"][0]["renderer"] = f"Example {number}"
    return json.dumps(whole | fields, sort_keys=True, separators=(",", ":")).encode()


def stored_name(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest() + ".json"


def environment(token: str) -> dict[str, str]:
    return dict(os.environ, GLPROOF_TOKEN=token, no_proxy="127.0.0.1")


def glproof(*arguments: object, reply: str = "", token: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([GLPROOF, *map(str, arguments)], input=reply, env=environment(token), capture_output=True,
                          text=True, timeout=60, check=False)


class Server:
    def __init__(self, store: pathlib.Path, *options: str, token: str = "", port: int = 0,
                 launcher: Sequence[str] = ()) -> None:
        command = [*launcher, GLPROOF, "serve", "--store", str(store), "--port", str(port), *options]
        self.process = subprocess.Popen(command, env=environment(token), stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        announced = re.search(r"http://127.0.0.1:(\d+)/", self.process.stdout.readline())
        assert announced is not None
        self.url, self.port = announced[0], int(announced[1])

    def request(self, path: str = "/", body: Optional[bytes] = None, **headers: str) -> tuple[int, str]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def post(self, body: bytes, **headers: str) -> int:
        return self.request("/", body, **headers)[0]

    def stop(self, signal: int = 15) -> None:
        self.process.send_signal(signal)
        self.process.communicate()


class CollectorTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.store = self.folder / "store"

    def serve(self, *options: str, token: str = "", launcher: Sequence[str] = ()) -> Server:
        server = Server(self.store, *options, token=token, launcher=launcher)
        self.addCleanup(server.stop)
        return server

    def file_of(self, text: bytes, name: str = "report.json") -> pathlib.Path:
        (self.folder / name).write_bytes(text)
        return self.folder / name

    def assert_holds(self, folder: pathlib.Path, *reports: bytes) -> None:
        held = {file.name: file.read_bytes() for file in folder.glob("*")}
        self.assertEqual(held, {stored_name(text): text for text in reports})
