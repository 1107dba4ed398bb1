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

Genes = dict[str, Any]
_MODES = get_args(Spectrum.model_fields["mode"].annotation)
_FAMILIES = ["spectrum"] * 10 + ["noise"] * 4 + ["counts"] * 2 + ["low-rank", "one-hot", "hadamard", "classic"]


def _size(draw: random.Random, least: int, usual: int, most: int) -> int:
    return int(math.exp(draw.uniform(math.log(least), math.log(1 + (usual if draw.random() < 0.94 else most)))))


def _sometimes(
    share: float, value: Callable[[random.Random], Any], otherwise: Any = 0
) -> Callable[[random.Random], Any]:
    return lambda draw: value(draw) if draw.random() < share else otherwise


# Each gene is drawn on its own, so that rare conjunctions come up, and one can be drawn again while the rest stay.
_GENES: dict[str, Callable[[random.Random], Any]] = {
    "family": lambda draw: draw.choice(_FAMILIES),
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
}


def fresh(draw: random.Random) -> Genes:
    return {name: gene(draw) for name, gene in _GENES.items()}


def mutated(genes: Genes, draw: random.Random) -> Genes:
    changed = dict(genes)
    for name in draw.sample(list(_GENES), draw.randint(1, 4)):
        changed[name] = _GENES[name](draw)
    name = draw.choice(["n", "scale", "shift", "condition"])
    if name == "n":
        changed["n"] = max(changed["n"] + draw.choice([-1, 1]), 2)
    else:
        changed[name] = changed[name] * draw.uniform(0.85, 1.15) if abs(changed[name]) < 0.85 else changed[name]
    return changed


def _ten_to(exponent: float) -> float:
    return float(f"{10.0**exponent:.2g}")


def _generator(genes: Genes) -> dict[str, Any]:
    family, n, p, seed = genes["family"], genes["n"], genes["p"], genes["seed"]
    shaped, rank = {"name": family, "n": n, "p": p}, max(round(genes["rank"] * min(n - 1, p)), 1)
    if family == "spectrum":
        gap = _ten_to(genes["gap"]) if genes["gap"] and genes["mode"] == "pairs" else 0.0
        spectrum = {
            "mode": genes["mode"],
            "condition": 1 + _ten_to(genes["condition"]) * min(genes["condition"], 1),
            "gap": gap,
        }
        return shaped | spectrum | {"seed": seed, "rank": rank, "orthogonal_to": genes["start"] if p > 1 else None}
    if family == "noise":
        decay = _ten_to(-genes["condition"] / p) if seed % 3 else _ten_to(genes["condition"] / p)
        return shaped | {"seed": seed, "decay": decay, "outlier": _ten_to(genes["outlier"]), "drift": seed % 4}
    if family == "hadamard":
        return {"name": family, "weights": [1 + (seed // 4**i) % 4 for i in range(min(1 << (p - 1).bit_length(), 16))]}
    if family == "classic":
        choices: list[dict[str, Any]] = [
            {"name": "hilbert", "n": n, "p": p},
            {"name": "wilkinson", "p": p + 1},
            {"name": "kahan", "p": p + 1},
            {"name": "lauchli", "p": p, "mu": _ten_to(-genes["condition"])},
        ]
        return choices[int(seed) % len(choices)]
    extras = {
        "counts": {"seed": seed, "density": genes["density"], "most": 1 + int(_ten_to(genes["condition"] / 2))},
        "low-rank": {"seed": seed, "rank": max(rank // 2, 1)},
    }
    return shaped | extras.get(family, {})


def case_of(genes: Genes) -> Case:
    """Within the range where a right answer is representable, and where summing the mean plainly is good enough."""
    keys = {"id": "hunt", "generator": _generator(genes), "repeat_columns": genes["repeat"], "order": genes["order"]}
    keys |= {name: genes[name] for name in ("mirror", "tile", "pad", "behaviours")}
    generator = Recipe.model_validate(keys).generator
    assert generator
    base = generator.build()
    n, p = len(base) * genes["tile"] * (1 + genes["mirror"]), base.shape[1] + genes["repeat"] + genes["pad"]
    spread, whole = float(base.std(axis=0).max()) or 1.0, bool((base % 1 == 0).all())
    if genes["dtype"] == "int" and whole:
        keys["dtype"] = "uint8" if base.min() >= 0 and base.max() < 256 and not genes["mirror"] else "int64"
    else:
        keys["dtype"] = dtype = "float32" if genes["dtype"] == "float32" else "float64"
        reach = 14 if dtype == "float32" else 145
        scale = _ten_to(genes["scale"] * reach - math.log10(spread)) if genes["scale"] or spread > 1e6 else 1.0
        furthest = math.log10(0.1 / (n * math.sqrt(p) * np.finfo(dtype).eps))
        offset = _ten_to(abs(genes["shift"]) * (furthest + 1) - 1 + math.log10(scale * spread))
        keys |= {"scale": scale, "shift": math.copysign(offset, genes["shift"]) if genes["shift"] else 0.0}
    keys["k"] = [1 + round(genes["k"] * (min(n, p) - 1))]
    name = hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:8]
    return build(Recipe.model_validate(keys | {"id": f"hunt-{name}"}), Table(base))
