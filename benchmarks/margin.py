"""How near the correct solvers in tests/ come to their allowances, on the suite and on seeded random problems."""

from __future__ import annotations

import random
import runpy
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pcacheck.cases.collect import select, suite
from pcacheck.hunt import proposals
from pcacheck.model.dataset import Dataset
from pcacheck.model.records import Result
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session, cores
from pcacheck.solvers.registry import Solver, resolve
from pcacheck.threads import one_thread

TESTS = Path(__file__).parent.parent / "tests"
SOUND, UNSEEN = TESTS / "zoo/sound.py", TESTS / "unseen/correct.py"
BATCH = 250


def solvers() -> list[Solver]:
    sys.path.insert(0, str(UNSEEN.parent))
    claims = {(SOUND, name): declared for name, declared in runpy.run_path(str(SOUND))["SOUND"].items()}
    claims |= {(UNSEEN, name): about["declare"] for name, about in runpy.run_path(str(UNSEEN))["SOLVERS"].items()}
    return [resolve(f"{file}:{name}")[0].declaring(id=name, **declared) for (file, name), declared in claims.items()]


def judged(seed: int | None) -> list[Result]:
    """One batch of random problems; without a seed, the suite."""
    draw = random.Random(f"margin {seed}")
    cases = (proposals.case_of(proposals.fresh(draw)) for _ in range(BATCH))
    results = []
    with one_thread(), Session(Settings(in_process=True)) as session:
        auditors = [session.judge.auditor(solver) for solver in solvers()]
        for case in (entry.build() for entry in select(suite())) if seed is None else cases:
            dataset = Dataset.of(case)
            results += [each.judge(case, dataset, k, vary_rounding=False).result for each in auditors for k in case.ks]
    return results


def main(problems: int) -> int:
    counts, nearest = Counter[str](), dict[str, tuple[float, str, str]]()
    with ProcessPoolExecutor(cores()) as pool:
        for result in (each for batch in pool.map(judged, [None, *range(problems // BATCH)]) for each in batch):
            counts[result.status] += 1
            for finding in result.defects:
                print(f"DEFECT {result.solver} {result.id}: {finding.message}", flush=True)
            for family, ratio in result.checks.items():
                nearest[result.solver] = max(nearest.get(result.solver, (0.0, "", "")), (ratio, family, result.id))
    for solver, (ratio, family, id) in nearest.items():
        print(f"{solver:22} {ratio:6.3f} of the allowance for {family}, on {id}")
    print(dict(counts))
    return int(bool(counts["fail"] or counts["error"]))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
