"""exactpca beside mpmath, python-flint, LAPACK and SciPy's svds: CPU time on one thread, nothing cached.

Name parts to run only those: digits, dense, planted, sparse, largest. The last takes minutes and 4 GB.
"""

from __future__ import annotations

import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import exactpca
import flint
import mpmath
import numpy as np
from exactpca.routes import usual_error
from numpy.typing import NDArray
from pcacheck.cases.generators import SparseCounts
from scipy.sparse.linalg import svds
from sklearn.decomposition import PCA
from threadpoolctl import threadpool_limits

Matrix = NDArray[np.float64]
DIGITS = 50


def cloud(n: int, p: int, deviations: Any = None) -> Matrix:
    """With `deviations`, the sample's own are those, up to rounding."""
    random = np.random.default_rng([n, p])
    noise = random.standard_normal((n, p))
    if deviations is None:
        noise *= np.linspace(3, 1, p)
        return noise
    scores, axes = np.linalg.qr(noise - noise.mean(axis=0))[0], np.linalg.qr(random.standard_normal((p, p)))[0]
    return np.asarray(scores * deviations @ axes)


def ours(X: Matrix) -> object:
    """The conversion to mpmath numbers is lazy, so it is asked for here."""
    answer = exactpca.pca(X, DIGITS)
    return answer.variances, answer.ratios, answer.components


def by_mpmath(X: Matrix) -> object:
    with mpmath.workdps(DIGITS):
        columns = [[mpmath.mpf(value) for value in column] for column in X.T.tolist()]
        means = [mpmath.fsum(column) / len(X) for column in columns]
        columns = [[value - mean for value in column] for column, mean in zip(columns, means, strict=True)]
        covariance = mpmath.matrix(len(columns))
        for i, one in enumerate(columns):
            for j, other in enumerate(columns[: i + 1]):
                covariance[i, j] = covariance[j, i] = mpmath.fdot(one, other) / (len(X) - 1)
        return mpmath.eigsy(covariance)


def by_flint(X: Matrix) -> object:
    """Where it cannot isolate the eigenvalues it gives up, and the time to do so counts."""
    flint.ctx.dps, n = DIGITS, len(X)
    data = flint.arb_mat(X.tolist())
    sums = flint.arb_mat([[1] * n]) * data
    covariance = flint.acb_mat((data.transpose() * data - sums.transpose() * sums / n) / (n - 1))
    return covariance.eig(right=True, nonstop=True)


def seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def megabytes(work: Callable[[], object]) -> float:
    """The peak beyond the input. NumPy reports its arrays to tracemalloc."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def digits() -> None:
    print(f"mpmath on {mpmath.libmp.BACKEND}")
    spectra = {"separated": None, "condition 1e12": np.geomspace(1, 1e-12, 100), "tied halves": np.repeat([2, 1], 50)}
    for name, deviations in spectra.items():
        X = cloud(2000, 100, deviations)
        own, line = seconds(partial(ours, X), 7), f"2000 x 100, {name}"
        rivals = {"python-flint": (by_flint, 3)} | ({"mpmath": (by_mpmath, 1)} if deviations is None else {})
        theirs = {rival: seconds(partial(solve, X), repeats) for rival, (solve, repeats) in rivals.items()}
        print(f"{line}: {own:.3f} s;", "; ".join(f"{who} {t:.2f} s, {t / own:.1f}x" for who, t in theirs.items()))
    for n in (100_000, 1_000_000):
        X = cloud(n, 50)
        own, theirs_alone = seconds(partial(ours, X), 3), seconds(partial(PCA(svd_solver="full").fit, X), 3)
        print(f"{n} x 50: {own:.2f} s, {megabytes(partial(ours, X)):.0f} MB; scikit-learn {theirs_alone:.2f} s")
    for n, p in ((2000, 500), (100, 20_000)):
        X = cloud(n, p)
        print(f"{n} x {p}: {seconds(partial(ours, X), 1):.1f} s, {megabytes(partial(exactpca.pca, X)):.0f} MB")
    for n, p in ((6, 2), (150, 4), (777, 31)):
        print(f"{n} x {p}: {1000 * seconds(partial(ours, cloud(n, p)), 51):.1f} ms")


def compare(X: Any, k: int | None, rival: str, solve: Callable[[], object], repeats: int) -> None:
    answers = []
    tracemalloc.start()
    own = seconds(lambda: answers.append(exactpca.bounded(X, k)), 1)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    if repeats > 1:  # tracing slows short runs down
        own = seconds(partial(exactpca.bounded, X, k), repeats)
    theirs, (answer,), (n, p) = seconds(solve, repeats), answers, X.shape
    share = (answer.data_error + answer.covariance_error) / usual_error(answer, n, p)
    print(
        f"{n} x {p}, {answer.route}: {own:.3f} s, {own / theirs:.2f}x {rival}, {peak:.0f} MB beyond the data; "
        f"its error is {share:.2g} of a sound solver's",
        flush=True,
    )


def beside_lapack(n: int, p: int, repeats: int, k: int | None = None) -> None:
    X = cloud(n, p) + 5
    compare(X, k, "LAPACK's SVD", partial(np.linalg.svd, X, full_matrices=False), repeats)


def beside_svds(n: int, p: int, density: float, groups: int) -> None:
    """With fewer groups than components, the last ones lie in noise, where the gaps are narrowest."""
    X = SparseCounts(name="sparse-counts", n=n, p=p, density=density, groups=groups).build()
    print(f"{X.nnz:,} counts in {groups} groups, {(X.data.nbytes + X.indices.nbytes) / 1e6:.0f} MB: ", end="")
    compare(X, 50, "svds", partial(svds, X, 50, rng=0), 1)


def dense() -> None:
    for n, p in ((3000, 1000), (100_000, 50), (1_000_000, 3), (100, 20_000), (6, 66_000)):
        beside_lapack(n, p, 3)


def planted() -> None:
    for rank in (1030, 10):
        plan = partial(exactpca.planted, 1100, 1030, np.linspace(2, 1, rank).tolist())
        made = seconds(partial(lambda make: make().matrix(), plan), 3)
        proved = seconds(partial(plan().bounded, plan().matrix()), 3)
        print(f"1100 x 1030 of rank {rank}: made in {made:.3f} s, proved in {proved:.3f} s")


def sparse() -> None:
    beside_svds(20_000, 5000, 0.02, 30)


def largest() -> None:
    beside_lapack(5000, 2500, 1)
    beside_svds(100_000, 20_000, 0.02, 30)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (digits, dense, planted, sparse, largest)}
    with threadpool_limits(1):
        for name in sys.argv[1:] or parts:
            parts[name]()
