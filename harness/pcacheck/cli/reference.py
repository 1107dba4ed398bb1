"""pcacheck reference."""

from __future__ import annotations

import json
import math
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from .. import limits
from ..errors import InputError, suggestion
from .options import data_flags, data_settings

if TYPE_CHECKING:
    from exactpca import PCA

    from ..cases.matrix import Case
    from .leading import Leading

_FRACTIONS = ("0.9", "0.95", "0.99")
_SHOWN = 20


@click.command(short_help="Print the true PCA of a data file or a case.")
@click.argument("data")
@click.option(
    "--digits",
    type=int,
    metavar="N",
    help="Prove this many digits of the first variance, and print them.  [default: prove 50]",
)
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON, with numbers as decimal strings.")
@click.option(
    "--method",
    type=click.Choice(["fast", "mpmath"]),
    default="fast",
    help="The eigensolver. Either one's answer is proved.  [default: fast]",
)
@click.option("--case", "ids", multiple=True, metavar="ID", help="Which case of a case file.")
@data_flags
def reference(data: str, digits: int | None, as_json: bool, method: Any, ids: tuple[str, ...], **flags: Any) -> None:
    """Print the proved PCA of DATA: a data file, a case file, or the id of a built-in case."""
    if digits is not None and not 1 <= digits <= limits.DIGITS:
        raise InputError(f"--digits must be from 1 to the limit of {limits.DIGITS}.")
    from ..cases.collect import gather, select

    entries = select(gather([data], data_settings(flags)), ids)
    if len(entries) > 1:
        names = suggestion("", (entry.recipe.id for entry in entries))
        raise InputError(f"this holds {len(entries)} cases. Name one with --case. {names}", data)
    case = entries[0].build()

    from ..views import screen

    with screen.progress_bar() as progress:
        if min(case.X.shape) <= limits.EXACT_SHORT_SIDE and math.prod(case.X.shape) <= limits.EXACT_CELLS:
            case, answer = _exact(case, digits or 50, method, progress)
        elif digits or case.weights is not None:
            size = f"{limits.EXACT_SHORT_SIDE:,} for the shorter side, or {limits.EXACT_CELLS:,} cells"
            remedy = "Leave out --digits and weights to get the leading components in float64."
            raise InputError(f"with --digits or weights, the data is past the limit of {size}. {remedy}", data)
        else:
            answer = _leading(case, progress)
    if as_json:
        click.echo(json.dumps(_as_json(case, answer), indent=1))
    else:
        screen.echo(_as_lines(case, answer, digits))


def _exact(case: Case, digits: int, method: Any, progress: Any) -> tuple[Case, PCA | Leading]:
    import exactpca

    from ..files import cache_folder

    cache = exactpca.Cache(cache_folder())
    case = replace(case, X=case.X.toarray()) if hasattr(case.X, "toarray") else case
    return case, exactpca.pca(case.X, digits, weights=case.weights, method=method, cache=cache, progress=progress)


def _leading(case: Case, progress: Any) -> Leading:
    import exactpca

    from .leading import Leading

    k = case.ks[-1] if case.recipe.k else min(limits.LEADING_K, *case.X.shape)
    try:
        return Leading(exactpca.bounded(case.X, k, progress=progress), k)
    except (ValueError, exactpca.CertificationError) as error:
        raise InputError(f"no reference could be proved for {k} components: {error}.", case.id) from None


def _needed(answer: PCA | Leading) -> dict[str, int]:
    return {share: k for share in _FRACTIONS if answer.total_variance and (k := answer.components_for(share))}


def _as_json(case: Case, answer: PCA | Leading) -> dict[str, Any]:
    from exactpca import content_hash
    from mpmath import mpmathify, nstr

    def strings(values: list[Any]) -> list[str]:
        return [nstr(mpmathify(value), answer.digits + 2) for value in values]

    return {
        **{name: strings(getattr(answer, name)) for name in ("variances", "ratios", "cumulative_ratios", "mean")},
        "components": list(map(strings, answer.components)),
        "k_for_fraction": _needed(answer),
        "digits": answer.digits,
        "error_bound": nstr(answer.error_bound * 1.01, 3),
        "shape": case.X.shape,
        "hash": None if hasattr(case.X, "toarray") else content_hash(case.X),
        "columns": list(case.columns),
        "remarks": list(case.remarks),
    }


def _as_lines(case: Case, answer: PCA | Leading, digits: int | None) -> list[tuple[str, str]]:
    from mpmath import nstr

    from ..text import listed, one_line
    from ..views.screen import Screen, aligned

    def fixed(value: Any, places: int) -> str:
        return str(nstr(value, digits)) if digits else f"{round(float(value), places) + 0.0:.{places}f}"

    (n, p), screen = case.X.shape, Screen.here()
    count, needed = min(len(answer.variances), _SHOWN), _needed(answer)
    traits = {"standardized": case.recipe.standardize, "weighted": case.weights is not None}
    title = [f"{case.id}: {n} x {p}", str(case.X.dtype), *(name for name, holds in traits.items() if holds)]
    lines = screen.wrap(", ".join(title), "bold")
    lines += [line for remark in case.remarks for line in screen.wrap(remark, "dim")]
    variances = [
        fixed(value, 4) if digits or 0.1 <= value < 1e6 else nstr(value, 5, min_fixed=-4)
        for value in answer.variances[:count]
    ]
    spectrum = [
        [str(index + 1), variances[index], fixed(answer.ratios[index], 4), fixed(answer.cumulative_ratios[index], 4)]
        for index in range(count)
    ]
    lines += [("", ""), *aligned([["", "variance", "ratio", "cumulative"], *spectrum]), ("", "")]
    axes = answer.components[:8] if digits else answer.component_floats()[:8]
    names = [one_line(name, 30) for name in case.columns] or [f"column {j}" for j in range(1, p + 1)]
    entries = [[name, *(fixed(axis[j], 3) for axis in axes)] for j, name in enumerate(names[: 2 * _SHOWN])]
    lines += [*aligned([["axis", *(str(index + 1) for index in range(len(axes)))], *entries], left=1), ("", "")]
    if len(answer.variances) < min(n, p):
        lines.append((f"Data of this size gets its first {len(answer.variances)} components, in float64.", "dim"))
    if len(axes) < len(answer.variances) or p > len(entries):
        lines.append(("Some components or columns are not shown; --json has them all.", "dim"))
    if needed:
        lines.append(
            (f"Components needed: {listed(f'{k} for {float(share):.0%}' for share, k in needed.items())}.", "")
        )
    return [
        *lines,
        (
            f"Each variance is proved to within {nstr(answer.error_bound * 1.1, 2)}. The covariance is over n - 1.",
            "dim",
        ),
    ]
