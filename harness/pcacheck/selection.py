"""What a run takes, and what it leaves out by choice. Whatever else a baseline covers is lost coverage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .cases.casefile import Entry
from .cases.collect import YAML_SUFFIXES, gather, is_opt_in, select, suite
from .config import load_config
from .errors import InputError
from .gate.compare import Comparison
from .report.model import LeftOut
from .solvers import registry
from .solvers.registry import Solver


@dataclass(frozen=True)
class Selection:
    solvers: list[Solver]
    entries: list[Entry]
    left_out: LeftOut
    filtered: bool


def declared(solvers: list[Solver], keys: Mapping[str, Any] | None) -> list[Solver]:
    return [solver.declaring(**keys) for solver in solvers] if keys else solvers


def choose(
    solvers: Any,
    cases: Any,
    case: str | Sequence[str],
    tags: str | Sequence[str],
    skip: str | Sequence[str],
    skip_tags: str | Sequence[str],
    options: Mapping[str, Any] | None,
    declare: Mapping[str, Any] | None,
    data: Mapping[str, Any] | None,
    comparison: Comparison | None,
    subset: bool,
) -> Selection:
    """The arguments are those of `pcacheck.run`."""
    available = gather(cases, data)
    entries, unskipped = select(available, case, tags, skip, skip_tags), select(available, case, tags)
    named = declared(registry.resolve(solvers, options), declare)
    offered_cases, offered_solvers = _on_offer(available, named)
    if comparison and (subset or registry.defaults().keys() <= comparison.solvers()):
        offered_solvers |= comparison.solvers() if subset else registry.defaults().keys()
    offered_cases |= comparison.cases() if comparison and subset else set()
    taken = {entry.recipe.id for entry in entries}
    skipped = {entry.recipe.id for entry in unskipped} - taken
    left_out = LeftOut(
        cases=sorted(offered_cases - taken - (set() if subset else skipped)),
        solvers=sorted(offered_solvers - {solver.id for solver in named}),
        skipped=sorted(skipped),
    )
    return Selection(named, entries, left_out, len(entries) < sum(not is_opt_in(entry) for entry in available))


def _on_offer(available: Sequence[Entry], named: Sequence[Solver]) -> tuple[set[str], set[str]]:
    """The case and solver ids that the user could choose among: in pyproject.toml, named solver files and the suite."""
    cases = [*available, *(suite() if any(entry.built_in for entry in available) else ())]
    files = {solver.source.rpartition(":")[0] for solver in named}
    solvers = [each for file in files if file.lower().endswith(YAML_SUFFIXES) for each in registry.resolve(file)]
    with suppress(InputError):  # settings that this run does not use may name files that are not here
        config = load_config()
        solvers += registry.resolve(config.solvers, config.options) if config.solvers else []
        cases += gather(config.cases) if config.cases else []
    return {entry.recipe.id for entry in cases}, {solver.id for solver in solvers}
