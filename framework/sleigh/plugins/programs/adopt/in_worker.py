"""The function that the learner calls in the worker, where the loaded day is a `Prober`."""

from __future__ import annotations

from typing import Any


def probe(prober: Any, *arguments: object) -> dict[str, Any]:
    return dict(prober.probe(*arguments))
