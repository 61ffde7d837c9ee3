#!/usr/bin/env python3
"""Loads a collector on loopback: kills it under 16 clients, and then times it as its store grows to 10,000 reports.

Run as PYTHONPATH=tests/collect tests/measure/collector_load.py
"""

import concurrent.futures
import http.client
import pathlib
import signal
import tempfile
import time

from collector import Server, report, stored_name

CLIENTS = 16


def post_until_taken(server: Server, text: bytes) -> None:
    for _ in range(1000):
        try:
            if server.post(text) in (200, 201):
                return
        except (OSError, http.client.HTTPException):
            time.sleep(0.02)
    raise TimeoutError("the collector did not come back")


def survive_kills(store: pathlib.Path) -> None:
    reports = [report(number, commit="x" * 100000) for number in range(2000)]
    first = server = Server(store)
    kills = 0
    with concurrent.futures.ThreadPoolExecutor(CLIENTS) as clients:
        posts = [clients.submit(post_until_taken, first, text) for text in reports]
        for milestone in posts[100::100]:
            milestone.result()
            server.stop(signal.SIGKILL)
            server = Server(store, port=first.port)
            kills += 1
        for post in posts:
            post.result()
    server.stop()
    held = {file.name: file.read_bytes() for file in store.glob("*")}
    lost = sum(held.pop(stored_name(text), None) != text for text in reports)
    print(f"{len(reports)} reports acknowledged across {kills} kills: {lost} lost or damaged, {len(held)} other files")


def time_growth(store: pathlib.Path) -> None:
    server = Server(store)
    with concurrent.futures.ThreadPoolExecutor(CLIENTS) as clients:
        for done in range(0, 10000, 2000):
            reports = [report(number) for number in range(done, done + 2000)]
            start = time.monotonic()
            stored = sum(status == 201 for status in clients.map(server.post, reports))
            print(f"from {done} reports: {stored / (time.monotonic() - start):.0f} stored a second")
    server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        survive_kills(pathlib.Path(folder) / "killed")
        time_growth(pathlib.Path(folder) / "grown")
