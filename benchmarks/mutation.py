"""Mutates the installed scikit-learn's PCA in memory, and counts what our gate and its own tests each catch.

    python benchmarks/mutation.py [--count N] [--only gate|tests] [NUMBER ...]

Each mutant runs in a forked process, so the installed files are never touched.
"""

from __future__ import annotations

import argparse
import ast
import copy
import functools
import inspect
import itertools
import os
import random
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

import pytest
from pcacheck.api import audit
from pcacheck.cases.collect import select, suite, suite_version
from pcacheck.gate.compare import Comparison
from pcacheck.gate.update import updated
from pcacheck.report.assemble import assemble
from pcacheck.report.model import LeftOut
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve
from pcacheck.threads import one_thread
from sklearn.decomposition import _base, _incremental_pca, _pca
from sklearn.decomposition.tests import test_incremental_pca, test_pca

_PCA = ["sklearn-auto", "sklearn-full", "sklearn-covariance-eigh", "sklearn-arpack", "sklearn-randomized"]
# For each module, the solvers and the test files that reach its code.
REACH = {
    _pca: (_PCA, [test_pca]),
    _incremental_pca: (["sklearn-incremental"], [test_incremental_pca]),
    _base: (["sklearn-auto", "sklearn-incremental"], [test_incremental_pca, test_pca]),
}
SWAPS: dict[type, type] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.Pow: ast.Mult,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_NOT_NUMERICAL = ("__init__", "__sklearn_tags__")
_SECONDS = 300  # of CPU time: a mutant that loops for ever is caught


@dataclass(frozen=True)
class Mutant:
    module: ModuleType
    function: str  # its qualified name
    line: int
    change: str
    tree: ast.Module

    def install(self) -> None:
        owner: Any = functools.reduce(getattr, self.function.split("."), self.module)
        compiled = compile(ast.fix_missing_locations(self.tree), self.module.__file__ or "", "exec")
        function = inspect.unwrap(getattr(owner, "fget", owner))
        function.__code__ = next(code for code in _codes(compiled) if code.co_qualname == self.function)


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        yield from _codes(inner) if isinstance(inner, CodeType) else ()


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Every node, but for those that only word an error."""
    if not isinstance(node, ast.Raise):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _statements(child)


def _changed(node: Any) -> Iterator[ast.AST]:
    other = copy.deepcopy(node)
    if isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in SWAPS:
        other.op = SWAPS[type(node.op)]()
        yield other
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        other.ops[0] = SWAPS[type(node.ops[0])]()
        yield other
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        yield ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.AugAssign) or (isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript)):
        yield ast.Pass()


def _replaced(tree: ast.Module, old: ast.AST, new: ast.AST) -> ast.Module:
    return copy.deepcopy(tree, {id(old): ast.copy_location(new, old)})


def mutants() -> Iterator[Callable[[], Mutant]]:
    for module in REACH:
        tree = ast.parse(inspect.getsource(module))
        for top in tree.body:
            prefix, members = (f"{top.name}.", top.body) if isinstance(top, ast.ClassDef) else ("", [top])
            for function in (each for each in members if isinstance(each, ast.FunctionDef)):
                nodes = [node for line in function.body for node in _statements(line)]
                for old, new in ((node, new) for node in nodes for new in _changed(node)):
                    if function.name not in _NOT_NUMERICAL:
                        yield functools.partial(_mutant, module, prefix + function.name, tree, old, new)


def _mutant(module: ModuleType, function: str, tree: ast.Module, old: Any, new: ast.AST) -> Mutant:
    change = f"{ast.unparse(old)[:70]}  ->  {ast.unparse(new)[:70]}"
    return Mutant(module, function, old.lineno, change, _replaced(tree, old, new))


def caught(mutant: Mutant | None, passes: Callable[[], bool]) -> bool:
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            signal.setitimer(signal.ITIMER_PROF, _SECONDS)
            if mutant:
                mutant.install()
            os._exit(int(not passes()))
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] != 0


class InTurn:
    """Runs the first variant of every test, then the second, and so on, which finds a failure much sooner."""

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        turns: dict[str, Iterator[int]] = defaultdict(itertools.count)
        items.sort(key=lambda item: next(turns[item.originalname]))


def own_tests_pass(module: ModuleType) -> bool:
    files = [each.__file__ or "" for each in REACH[module][1]]
    options = ["-xq", "-c", os.devnull, "-p", "no:cacheprovider", "--assert=plain", "--tb=no"]
    return bool(pytest.main([*options, *files], plugins=[InTurn()]) == 0)


class Gate:
    """Against a baseline of the unchanged library. It stops at the first part that fails.

    To save time it leaves out the large cases, but for those that measure a sketch. The whole gate catches no less.
    """

    def __init__(self) -> None:
        self.session = Session(Settings(in_process=True))
        cases = [entry.build() for entry in select(suite())]
        cases = [case for case in cases if case.X.size <= 20_000 or "quality" in case.recipe.tags]
        self.parts = [[case for case in cases if case.recipe.behaviours == several] for several in (True, False)]
        self.comparison = Comparison(updated(audit(self.session, resolve([*_PCA, "sklearn-incremental"]), cases)))

    def passes(self, module: ModuleType) -> bool:
        others = LeftOut(cases=list(self.comparison.cases()), solvers=list(self.comparison.solvers()))
        for part, solver in itertools.product(self.parts, resolve(REACH[module][0])):
            found = self.session.audit([solver], part, known=lambda result: True)  # no trigger is needed
            report = assemble([solver], part, found, suite=suite_version(), seed=0, timeout=Settings.timeout)
            if self.comparison.gate(report.replaced(left_out=others), "").failures:
                return False
        return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="only these mutants")
    parser.add_argument("--count", type=int, default=80, help="how many to draw")
    parser.add_argument("--only", choices=["gate", "tests"])
    arguments = parser.parse_args()
    everything = list(mutants())
    numbers = arguments.numbers or sorted(random.Random(0).sample(range(len(everything)), arguments.count))
    judges: dict[str, Callable[[ModuleType], bool]] = {} if arguments.only == "gate" else {"tests": own_tests_pass}
    if arguments.only != "tests":
        judges["gate"] = Gate().passes
    for name, passes in judges.items():
        if caught(None, functools.partial(passes, _base)):
            sys.exit(f"the {name} fail on the unchanged library")
    scores = dict.fromkeys(judges, 0)
    for number in numbers:
        mutant = everything[number]()
        by = [name for name, passes in judges.items() if caught(mutant, functools.partial(passes, mutant.module))]
        scores |= {name: scores[name] + 1 for name in by}
        print(f"{number:4} {'+'.join(by) or 'SURVIVES':11} {mutant.function}:{mutant.line}  {mutant.change}")
    print(f"Of {len(numbers)} mutants, drawn from {len(everything)}, caught: {scores}")


if __name__ == "__main__":
    with one_thread():
        main()
