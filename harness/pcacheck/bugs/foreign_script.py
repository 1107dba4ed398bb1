"""Scripts in R and JavaScript: the adapter's own `fit`, the input, and one comparison."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..model.outcomes import Claim
from ..model.plans import Input
from ..solvers.registry import Solver
from ..text import shortest
from .literals import stated_tolerance

_MARKER = re.compile(r"^\s*(#|//) *Protocol\b", re.MULTILINE)
_SUFFIXES = {".r": "r", ".js": "js", ".cjs": "js", ".mjs": "js"}


@dataclass(frozen=True)
class Adapter:
    language: str
    path: Path
    word: str  # as it stands in the command
    head: str  # all that stands above the protocol


def find_adapter(solver: Solver) -> Adapter | None:
    for word in solver.declaration.command or ():
        path = solver.folder / word
        if path.suffix.lower() in _SUFFIXES and path.is_file():
            source = path.read_text(encoding="utf-8", errors="replace")
            if marker := _MARKER.search(source):
                return Adapter(_SUFFIXES[path.suffix.lower()], path, word, source[: marker.start()].strip())
    return None


def script(adapter: Adapter, solver: Solver, X: Any, k: int, claim: Claim) -> str | None:
    plain = [step.operation for step in claim.plan] == ["new", "fit"] and claim.plan[1].data == Input()
    if not plain or claim.quantity.form in ("shape", "real", "python"):
        return None
    lines = (_r if adapter.language == "r" else _javascript)(solver, np.asarray(X, dtype=np.float64), k, claim)
    return adapter.head + "\n\n" + "\n".join(lines) + "\n"


def _r_numbers(values: Any) -> str:
    # R's decimal parser can be an ulp off, so what is not a short whole number or binary fraction goes in hexadecimal.
    def exact(x: float) -> str:
        return repr(x).removesuffix(".0") if abs(x) < 2**40 and (x * 16).is_integer() else x.hex()

    return f"c({', '.join(map(exact, np.ravel(values).astype(float).tolist()))})"


def _r_value(value: Any) -> str:
    if isinstance(value, dict):
        return f"list({', '.join(f'{json.dumps(key)} = {_r_value(item)}' for key, item in value.items())})"
    if isinstance(value, list):
        return f"c({', '.join(map(_r_value, value))})"
    return {"true": "TRUE", "false": "FALSE", "null": "NULL"}.get(text := json.dumps(value), text)


def _r(solver: Solver, X: Any, k: int, claim: Claim) -> list[str]:
    declaration = solver.declaration
    lines = [
        f"X <- matrix({_r_numbers(X)}, ncol = {X.shape[1]}, byrow = TRUE)",
        f"out <- fit(X, {k}, {_r_value(declaration.options)})",
    ]
    if claim.quantity.form == "answer":
        return [*lines, 'cat("returned: an answer\\n")']
    value, ascending = (
        f"out${claim.quantity.output}",
        declaration.order == "ascending" and claim.quantity.output != "mean",
    )
    if claim.quantity.output == "components":
        lines.append(
            f"W <- {'t' if declaration.axes == 'columns' else 'as.matrix'}({value})"
            + f"[{k}:1, , drop = FALSE]" * ascending
        )
    axis, decimals = (
        f"W[{claim.quantity.index + 1}, ]",
        ", ".join(shortest(x) for x in np.ravel(claim.expected).tolist()),
    )
    returned = {
        "entries": f"rev({value})" if ascending else value,
        "finite": f"sum(!is.finite({value}))  # values that are not finite",
        "gram": "W %*% t(W)",
        "axis": f"{axis} * ifelse(sum({axis} * expected) < 0, -1, 1)  # either sign is right",
        "along": f"sum({axis} * {_r_numbers(claim.quantity.direction)})  # another true axis",
    }[claim.quantity.form]
    return [
        *lines,
        f"expected <- c({decimals or 0})",
        f"returned <- {returned}",
        'cat("expected:", format(expected, digits = 15), "\\nreturned:", format(c(returned), digits = 15), "\\n")',
        f"allowed <- c({', '.join(map(shortest, stated_tolerance(claim.allowance)))})",
        "right <- length(returned) == length(expected) && all(abs(c(returned) - expected) <= allowed)",
        "quit(status = if (isTRUE(right)) 0 else 1)",
    ]


def _javascript(solver: Solver, X: Any, k: int, claim: Claim) -> list[str]:
    declaration = solver.declaration

    def array(values: Any) -> str:
        return re.sub(r"\.0\b", "", json.dumps(np.asarray(values, dtype=float).tolist()))

    lines = [f"const X = {array(X)};", f"const out = fit(X, {k}, {json.dumps(declaration.options)});"]
    if claim.quantity.form == "answer":
        return [*lines, 'console.log("returned: an answer");']
    value = f"Array.from(out.{claim.quantity.output})" + ".reverse()" * (
        declaration.order == "ascending" and claim.quantity.output != "mean"
    )
    if claim.quantity.output == "components" and claim.quantity.form != "finite":
        turned = "out.components[0].map((_, j) => out.components.map((row) => row[j]))"
        lines.append(
            f"const W = {value.replace('out.components', turned) if declaration.axes == 'columns' else value};"
        )
        lines.append("const dot = (a, b) => a.reduce((sum, x, j) => sum + x * b[j], 0);")
    axis = f"W[{claim.quantity.index}]"
    returned = {
        "entries": f"{value};",
        "finite": f"[{value}.flat().filter((x) => !Number.isFinite(x)).length]; // values that are not finite",
        "gram": "W.flatMap((a) => W.map((b) => dot(a, b)));",
        "axis": f"{axis}.map((x) => (dot({axis}, expected) < 0 ? -x : x)); // either sign is right",
        "along": f"[dot({axis}, {array(claim.quantity.direction)})]; // another true axis",
    }[claim.quantity.form]
    return [
        *lines,
        f"const expected = {array(np.ravel(claim.expected))};",
        f"const returned = {returned}",
        f"const allowed = {array(stated_tolerance(claim.allowance))};",
        'console.log("expected:", expected, "\\nreturned:", returned);',
        "const right = expected.every((x, i) => Math.abs(returned[i] - x) <= allowed[i % allowed.length]);",
        "process.exit(right ? 0 : 1);",
    ]
