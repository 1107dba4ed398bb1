"""Seeded random compositions of the generators and transforms, and small changes to them."""

from __future__ import annotations

import hashlib
import json
import math
import random
from collections.abc import Callable
from typing import Any, get_args

import numpy as np

from ..cases.generators import Spectrum, Start
from ..cases.matrix import Case, Table, build
from ..cases.recipe import Recipe
from ..cases.sources import read_source
from .shapes import Shape
from .structured import PATTERNS, structured

Choices = dict[str, Any]  # all that is random about one input
_MODES = get_args(Spectrum.model_fields["mode"].annotation)
_GENERATORS = ["spectrum"] * 10 + ["noise"] * 4 + ["counts"] * 2 + ["low-rank", "one-hot", "hadamard", "classic"]
_QUICK_GENERATORS = ["planted", "planted", "noise", "noise", "counts"]  # quick to make at any size
_WEIGHTS = {
    "whole": (1, 2, 3, 7),
    "some-zero": (0, 1, 1, 2),
    "fractional": (0.01, 0.3, 1.7, 2.5),
    "uneven": (1, 1, 1, 1000),
}
_MOST_WEIGHTS = 300  # each is written out in the recipe


def _size(draw: random.Random, least: int, usual: int, most: int) -> int:
    return int(math.exp(draw.uniform(math.log(least), math.log(1 + (usual if draw.random() < 0.94 else most)))))


def _sometimes(
    share: float, value: Callable[[random.Random], Any], otherwise: Any = 0
) -> Callable[[random.Random], Any]:
    return lambda draw: value(draw) if draw.random() < share else otherwise


# Each choice is drawn on its own, so that rare conjunctions come up, and one can be drawn again while the rest stay.
_CHOICES: dict[str, Callable[[random.Random], Any]] = {
    "generator": lambda draw: draw.choice(_GENERATORS),
    "pattern": _sometimes(0.3, lambda draw: draw.choice(list(PATTERNS)), None),  # takes the generator's place
    "n": lambda draw: _size(draw, 2, 130, 2500),
    "p": lambda draw: _size(draw, 1, 14, 48) + (draw.random() < 0.7),
    "seed": lambda draw: draw.randrange(10**6),
    "mode": lambda draw: draw.choice(_MODES),
    "condition": lambda draw: draw.uniform(0, draw.choice([0.01, 2, 2, 16])),
    "gap": _sometimes(0.6, lambda draw: draw.uniform(-15, -1)),
    "rank": _sometimes(0.15, lambda draw: draw.random(), 1.0),
    "start": _sometimes(0.15, lambda draw: draw.choice(get_args(Start)), None),
    "outlier": _sometimes(0.15, lambda draw: draw.uniform(1, 8)),
    "density": lambda draw: draw.choice([0.1, 0.4, 1.0]),
    "scale": _sometimes(0.65, lambda draw: draw.uniform(-1, 1) * draw.choice([0.05, 0.1, 0.1, 0.3, 1])),
    "shift": _sometimes(0.5, lambda draw: draw.uniform(0, 1) * draw.choice([1, 1, 1, -1])),
    "mirror": _sometimes(0.1, lambda draw: True, False),
    "tile": _sometimes(0.08, lambda draw: draw.randint(2, 6), 1),
    "repeat": _sometimes(0.08, lambda draw: 1),
    "pad": _sometimes(0.08, lambda draw: draw.randint(1, 3)),
    "dtype": lambda draw: draw.choice(["float64"] * 7 + ["float32"] * 2 + ["int"]),
    "order": _sometimes(0.1, lambda draw: "F", "C"),
    "k": lambda draw: draw.choice([0.0, 1.0, draw.random(), draw.random()]),
    "behaviours": _sometimes(0.06, lambda draw: True, False),
    "weights": _sometimes(0.08, lambda draw: draw.choice(list(_WEIGHTS)), None),
}


_UNCHANGED_SHAPE = {"pattern": None, "mirror": False, "tile": 1, "repeat": 0, "pad": 0}
_PLAIN = {"mode": "geometric", "condition": 1.0, "rank": 1.0, "scale": 0, "dtype": "float64", "order": "C", "k": 1.0}


def fresh(draw: random.Random, shape: Shape | None = None) -> Choices:
    """An input that is quick to judge, unless it is given a large shape."""
    choices = {name: choose(draw) for name, choose in _CHOICES.items()}
    if shape:
        sizes = {"n": shape.n, "p": shape.p, "most_k": shape.k, "generator": draw.choice(_QUICK_GENERATORS)}
        return choices | _UNCHANGED_SHAPE | sizes
    if choices["pattern"] and draw.random() < 0.7:  # scaling and shifting round its exact zeros and ties away
        return choices | {"scale": 0, "shift": 0}
    return choices


def plain(draw: random.Random, shape: Shape, shift: float) -> Choices:
    """An input that is hard only in its shape and its offset. `shift` runs from 0 to 1, the largest offset tried."""
    return fresh(draw, shape) | _PLAIN | {"generator": "planted", "shift": shift, "weights": None, "behaviours": False}


def changed(choices: Choices, draw: random.Random) -> Choices:
    """With a few choices drawn again, and one moved a little."""
    new = choices | {name: _CHOICES[name](draw) for name in draw.sample(list(_CHOICES), draw.randint(1, 4))}
    name = draw.choice(["n", "scale", "shift", "condition"])
    if name == "n":
        new["n"] = max(new["n"] + draw.choice([-1, 1]), 2)
    elif abs(new[name]) < 0.85:
        new[name] *= draw.uniform(0.85, 1.15)
    return new


def _ten_to(exponent: float) -> float:
    return float(f"{10.0**exponent:.2g}")


def _generator(choices: Choices) -> dict[str, Any]:
    name, n, p, seed = choices["generator"], choices["n"], choices["p"], choices["seed"]
    shaped, rank = {"name": name, "n": n, "p": p}, max(round(choices["rank"] * min(n - 1, p)), 1)
    if name in ("spectrum", "planted"):
        gap = _ten_to(choices["gap"]) if choices["gap"] and choices["mode"] == "pairs" else 0.0
        spectrum = {
            "mode": choices["mode"],
            "condition": 1 + _ten_to(choices["condition"]) * min(choices["condition"], 1),
            "gap": gap,
        }
        start = {"orthogonal_to": choices["start"]} if name == "spectrum" and p > 1 else {}
        return shaped | spectrum | start | {"seed": seed, "rank": rank}
    if name == "noise":
        decay = _ten_to(-choices["condition"] / p) if seed % 3 else _ten_to(choices["condition"] / p)
        return shaped | {"seed": seed, "decay": decay, "outlier": _ten_to(choices["outlier"]), "drift": seed % 4}
    if name == "hadamard":
        return {"name": name, "weights": [1 + (seed // 4**i) % 4 for i in range(min(1 << (p - 1).bit_length(), 16))]}
    if name == "classic":
        classics: list[dict[str, Any]] = [
            {"name": "hilbert", "n": n, "p": p},
            {"name": "wilkinson", "p": p + 1},
            {"name": "kahan", "p": p + 1},
            {"name": "lauchli", "p": p, "mu": _ten_to(-choices["condition"])},
        ]
        return classics[int(seed) % len(classics)]
    extras = {
        "counts": {"seed": seed, "density": choices["density"], "most": 1 + int(_ten_to(choices["condition"] / 2))},
        "low-rank": {"seed": seed, "rank": max(rank // 2, 1)},
    }
    return shaped | extras.get(name, {})


def _weights(choices: Choices, n: int) -> list[float] | None:
    """Two rows always weigh 2, so that the divisor is positive under every convention for weighted variances."""
    if not choices["weights"] or n > _MOST_WEIGHTS:
        return None
    draw = random.Random(choices["seed"])
    return draw.sample([2, 2, *draw.choices(_WEIGHTS[choices["weights"]], k=n - 2)], n)


def case_of(choices: Choices) -> Case:
    """Scale and offset stay where a right answer is representable, and a plainly summed mean is good enough."""
    keys = {"id": "hunt", "repeat_columns": choices["repeat"]}
    keys |= {name: choices[name] for name in ("order", "mirror", "tile", "pad", "behaviours")}
    if choices["pattern"]:
        base = structured(choices["pattern"], choices["seed"])
        keys["rows"] = base.tolist()
    else:
        keys["generator"] = _generator(choices)
        base = read_source(Recipe.model_validate(keys)).values
    n, p = Recipe.model_validate(keys).final_shape(*base.shape)
    spread = float(base.std(axis=0).max()) or 1.0
    if choices["dtype"] == "int" and (base % 1 == 0).all() and np.abs(base).max() < 2**53:
        keys["dtype"] = "uint8" if base.min() >= 0 and base.max() < 256 and not choices["mirror"] else "int64"
    else:
        keys["dtype"] = dtype = "float32" if choices["dtype"] == "float32" else "float64"
        decades = 14 if dtype == "float32" else 145
        scale = _ten_to(choices["scale"] * decades - math.log10(spread)) if choices["scale"] or spread > 1e6 else 1.0
        furthest = math.log10(0.1 / (n * math.sqrt(p) * np.finfo(dtype).eps))
        offset = _ten_to(abs(choices["shift"]) * (furthest + 1) - 1 + math.log10(scale * spread))
        keys |= {"scale": scale, "shift": math.copysign(offset, choices["shift"]) if choices["shift"] else 0.0}
    keys["k"] = [1 + round(choices["k"] * (min(n, p, choices.get("most_k", p)) - 1))]
    keys["weights"] = _weights(choices, len(base))
    name = hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:8]
    return build(Recipe.model_validate(keys | {"id": f"hunt-{name}"}), Table(base))
