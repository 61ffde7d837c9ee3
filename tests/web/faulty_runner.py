"""The runner's page with a fault of faults.js in its WebGL."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The one check at which the faults that strike once do so, in WebGL 2.
TRIGGER = "format/rgb5_a1/mipmap"
# Checks before and after it.
FEW_CHECKS = ["format/rgba4/*", "format/rgb5_a1/*", "format/r8i/*"]


def with_fault(page: str, fault: str, filters: Sequence[str] = ()) -> str:
    start = '<script id="loader">'
    definition = json.dumps({"name": fault, "filters": list(filters) or None})
    script = (Path(__file__).parent / "faults.js").read_text()
    return page.replace(start, f"{start}const fault = {definition};{script}", 1)


def statuses(report: Json, kind: str = "checks") -> dict[str, str]:
    """By API and name, as "webgl2 format/rgba8/store"."""
    return {f"{context['api']} {name}": result["status"]
            for context in report["contexts"] for name, result in context[kind].items()}


def changes(before: Json, after: Json) -> dict[str, str]:
    """The checks whose status is not the same afterwards."""
    earlier, later = statuses(before), statuses(after)
    return {name: later.get(name, "absent") for name in earlier | later if earlier.get(name) != later.get(name)}
