"""pcacheck reference."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import click

from .. import limits
from ..errors import InputError, suggestion
from .options import data_flags, data_settings

if TYPE_CHECKING:
    from exactpca import PCA

    from ..cases.matrix import Case

_FRACTIONS = ("0.9", "0.95", "0.99")
_SHOWN = 20


@click.command(short_help="The true PCA of a data file or a case.")
@click.argument("data")
@click.option(
    "--digits", type=int, metavar="N", help="Proved digits of the first variance, and print them all.  [default: 50]"
)
@click.option("--json", "as_json", is_flag=True, help="Everything, with numbers as decimal strings.")
@click.option("--method", type=click.Choice(["fast", "mpmath"]), default="fast", help="Both are certified alike.")
@click.option("--case", "ids", multiple=True, metavar="ID", help="Which case of a case file.")
@data_flags
def reference(data: str, digits: int | None, as_json: bool, method: Any, ids: tuple[str, ...], **flags: Any) -> None:
    """The certified PCA of DATA: a data file, a case file, or the id of a built-in case."""
    if digits is not None and not 1 <= digits <= limits.DIGITS:
        raise InputError(f"--digits must be from 1 to the limit of {limits.DIGITS}.")
    from ..cases.collect import gather, select

    entries = select(gather([data], data_settings(flags)), ids)
    if len(entries) > 1:
        names = suggestion("", (entry.recipe.id for entry in entries))
        raise InputError(f"this holds {len(entries)} cases. Name one with --case. {names}", data)
    case = entries[0].build()

    import exactpca

    from ..files import cache_folder
    from ..views import screen

    with screen.progress_bar() as progress:
        answer = exactpca.pca(
            case.X,
            digits or 50,
            weights=case.weights,
            method=method,
            cache=exactpca.Cache(cache_folder()),
            progress=progress,
        )
    if as_json:
        click.echo(json.dumps(_as_json(case, answer), indent=1))
    else:
        screen.echo(_as_lines(case, answer, digits))


def _needed(answer: PCA) -> dict[str, int]:
    return {fraction: answer.components_for(fraction) for fraction in _FRACTIONS if answer.total_variance}


def _as_json(case: Case, answer: PCA) -> dict[str, Any]:
    from exactpca import content_hash
    from mpmath import nstr

    def strings(values: list[Any]) -> list[str]:
        return [nstr(value, answer.digits + 2) for value in values]

    return {
        **{name: strings(getattr(answer, name)) for name in ("variances", "ratios", "cumulative_ratios", "mean")},
        "components": list(map(strings, answer.components)),
        "k_for_fraction": _needed(answer),
        "digits": answer.digits,
        "error_bound": nstr(answer.error_bound * 1.01, 3),
        "shape": case.X.shape,
        "hash": content_hash(case.X),
        "columns": list(case.columns),
        "remarks": list(case.remarks),
    }


def _as_lines(case: Case, answer: PCA, digits: int | None) -> list[tuple[str, str]]:
    from mpmath import nstr

    from ..text import listed, one_line
    from ..views.screen import Screen, aligned

    def fixed(value: Any, places: int) -> str:
        return str(nstr(value, digits)) if digits else f"{round(float(value), places) + 0.0:.{places}f}"

    (n, p), screen = case.X.shape, Screen.here()
    count, needed = min(n, p, _SHOWN), _needed(answer)
    lines = screen.wrap(f"{case.id}: {n} x {p}, {case.X.dtype}{', standardized' * case.recipe.standardize}", "bold")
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
    if len(axes) < min(n, p) or p > len(entries):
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
