"""Uses `glproof view` on a virtual X server, with real key presses. GLPROOF names the executable."""

import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable

RED, GREEN, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 0)


def painting(color: str) -> str:
    return f"void mainImage(out vec4 color, vec2 pixel) {{\n  color = {color};\n}}\n"


class ViewerTest(unittest.TestCase):
    folder: Path
    environment: dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24", "-fbdir", str(cls.folder)]
        server = cls.enterClassContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)
        assert server.stdout is not None
        cls.environment = {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip()}

    def xdotool(self, *words: str) -> str:
        return subprocess.run(["xdotool", *words], env=self.environment, capture_output=True, text=True).stdout.strip()

    def wait_for(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.errors())
            self.assertIsNone(self.viewer.poll(), self.errors())
            time.sleep(0.05)

    def view(self, *arguments: str) -> None:
        while self.window():  # The last test's, on its way out.
            time.sleep(0.05)
        log = self.enterContext((self.folder / "errors").open("w"))
        command = [os.environ["GLPROOF"], "view", *arguments, "--size", "400x300"]
        self.viewer = self.enterContext(subprocess.Popen(command, env=self.environment, stderr=log))
        self.addCleanup(self.viewer.kill)
        self.wait_for(lambda: self.window() != "")
        self.xdotool("mousemove", "300", "100", "windowfocus", "--sync", self.window())

    def window(self) -> str:
        return self.xdotool("search", "--onlyvisible", "--name", "frames/s")

    def errors(self) -> str:
        return (self.folder / "errors").read_text()

    def press(self, key: str, title: str) -> None:
        self.xdotool("key", key)
        self.wait_for(lambda: title in self.xdotool("getwindowname", self.window()))

    def rows(self, first: int, end: int) -> bytes:
        """Of the screen, from the top, as BGRX. The server keeps it in a file in xwd's format."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        start, row_bytes = header[0] + 12 * header[19], header[12]
        return dump[start + first * row_bytes:start + end * row_bytes]

    def pixel(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(reversed(self.rows(y, y + 1)[4 * x:4 * x + 3]))

    def still_picture(self) -> bytes:
        """What is above the legend, once it has not changed in five looks."""
        seen: list[bytes] = []

        def look() -> bool:
            seen.append(self.rows(0, 250))
            return seen[-5:].count(seen[-1]) == 5

        self.wait_for(look)
        return seen[-1]

    def test_each_key_of_life(self) -> None:
        self.view("life")
        self.press("s", "speed x0.25")
        self.press("F", "speed x8")
        self.press("p", "paused")
        paused = self.still_picture()
        self.press("space", "seed 2")
        self.wait_for(lambda: self.rows(0, 250) != paused)
        reseeded = self.still_picture()
        self.press("n", "speed x1")
        self.wait_for(lambda: self.rows(0, 250) != reseeded)

        self.wait_for(lambda: b"\xff\xff\xff" in self.rows(275, 300))  # Only the legend is white.
        self.xdotool("key", "h")
        self.wait_for(lambda: b"\xff\xff\xff" not in self.rows(275, 300))
        self.xdotool("key", "Escape")
        self.assertEqual(self.viewer.wait(60), 0)

    def test_a_distortion_follows_the_mouse_in_a_resized_window(self) -> None:
        self.view("gravity", "--api", "gles")
        self.wait_for(lambda: self.pixel(300, 100) == BLACK and self.pixel(100, 200) != BLACK)
        self.assertEqual(self.pixel(550, 50), BLACK)
        self.xdotool("windowsize", self.window(), "600", "400", "mousemove", "100", "200")
        self.wait_for(lambda: self.pixel(100, 200) == BLACK and self.pixel(300, 100) != BLACK)
        self.wait_for(lambda: self.pixel(550, 50) != BLACK)

    def test_fixed_function_is_shown_too(self) -> None:
        self.view("primitives", "--api", "gles1")
        self.wait_for(lambda: self.pixel(66, 75) == GREEN)

    def test_a_shader_is_reloaded_and_a_bad_edit_leaves_the_last(self) -> None:
        file = self.folder / "live.frag"
        file.write_text(painting("vec4(1, 0, 0, 1)"))
        self.view(str(file))
        self.wait_for(lambda: self.pixel(50, 50) == RED)
        file.write_text(painting("oops"))
        self.wait_for(lambda: "live.frag:2: error: `oops' undeclared" in self.errors())
        self.assertEqual(self.pixel(50, 50), RED)
        file.unlink()
        time.sleep(0.5)
        file.write_text(painting("texture(iChannel0, pixel) + vec4(0, 0.1, 0, 1)"))
        self.wait_for(lambda: self.pixel(50, 50) == GREEN)

    def test_a_pipeline_is_reloaded_when_a_file_that_it_includes_is_saved(self) -> None:
        (self.folder / "paint.glsl").write_text("#define PAINT uvec4(255, 0, 0, 255)")
        (self.folder / "paint.frag").write_text(
            '#version 330\n#include "paint.glsl"\nout uvec4 c;\nvoid main() { c = PAINT; }')
        file = self.folder / "live.json"
        file.write_text('{"buffers": {"b": {"size": "4x4"}}, "passes": [{"fragment": "paint.frag", "output": "b"}]}')
        self.view(str(file))
        self.wait_for(lambda: self.pixel(50, 50) == RED)
        (self.folder / "paint.glsl").write_text("#define PAINT uvec4(0, 255, 0, 255)")
        self.wait_for(lambda: self.pixel(50, 50) == GREEN)

    def test_without_a_display_it_says_so(self) -> None:
        bare = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        outcome = subprocess.run([os.environ["GLPROOF"], "view", "life"], env=bare, capture_output=True, text=True)
        self.assertEqual(outcome.returncode, 3)
        self.assertIn("use `render`", outcome.stderr)
