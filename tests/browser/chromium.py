"""Starts the Chromium and ChromeDriver that are on the PATH, without a display or a network."""

import os
import shutil
from collections.abc import Mapping, Sequence
from typing import Optional

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver


def find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise FileNotFoundError(f"{program} is not on the PATH; install chromium and chromium-driver")
    return path


def start(flags: Sequence[str] = ("--disable-gpu",), phone: Optional[Mapping[str, object]] = None) -> WebDriver:
    options = Options()
    options.binary_location = find("chromium")
    options.arguments.extend(["--headless", *flags, "--disable-dev-shm-usage", "--window-size=1280,900",
                              "--disable-background-networking", "--disable-component-update", "--no-first-run"])
    if os.geteuid() == 0:
        options.arguments.append("--no-sandbox")  # Chromium refuses to start as root with it.
    if phone is not None:
        options.add_experimental_option("mobileEmulation", dict(phone))
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return WebDriver(service=Service(find("chromedriver")), options=options)
