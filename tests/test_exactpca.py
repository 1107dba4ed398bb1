import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import exactpca
import flint
import mpmath
import numpy as np
import pandas as pd
import pytest
from exactpca import refine
from exactpca.certificate import certify
from exactpca.fixed import Fixed
from exactpca.moments import covariance
from exactpca.solve import solve
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.linalg import hadamard

S = np.array([[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]])
seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def quiet(stage, share):
    pass


@pytest.fixture(autouse=True)
def precision():
    with mpmath.workdps(130):
        yield


def exact_moments(X, centre=True, weights=None):
    rows = np.array([[Fraction(value) for value in row] for row in X.tolist()])
    weights = np.array([Fraction(weight) for weight in ([1] * len(X) if weights is None else weights)])
    mean = weights @ rows / weights.sum() * centre
    return tuple(mean), (rows - mean).T * weights @ (rows - mean) / (len(X) - 1)


def assert_right(X, digits=50, **form):
    """Against fractions and mpmath alone, and against the plain route."""
    fast, plain = exactpca.pca(X, digits, **form), exactpca.pca(X, digits, method="mpmath", **form)
    mean, exact = exact_moments(X, **form)
    assert (fast.mean_fractions, fast.total_variance) == (mean, exact.trace())
    C = mpmath.matrix([[mpmath.mpf(x.numerator) / x.denominator for x in row] for row in exact])
    V, first = mpmath.matrix(fast.components).T, fast.variances[0]
    assert fast.error_bound <= first * mpmath.mpf(10) ** -digits
    assert mpmath.mnorm(C * V - V * mpmath.diag(fast.variances), "f") <= fast.error_bound
    assert mpmath.mnorm(V.T * V - mpmath.eye(V.cols), "f") <= mpmath.mpf(10) ** -digits
    for one, other in zip(fast.variances, plain.variances, strict=True):
        assert abs(one - other) <= fast.error_bound + plain.error_bound


def test_stretched_cloud():
    result = exactpca.pca(S)
    assert abs(result.variances[1] - mpmath.mpf(4) / 5) <= result.error_bound < 1e-50
    assert abs(result.components[0][0] - mpmath.sqrt(0.5)) < 1e-50
    assert abs(result.ratios[0] - mpmath.mpf(5) / 6) < 1e-50
    assert max(result.angle_bounds) < 1e-50
    assert [result.components_for(share) for share in (0.5, Fraction(5, 6), 0.84, 1)] == [1, 1, 2, 2]


@settings(max_examples=25)
@given(st.lists(st.integers(0, 3), min_size=4, max_size=4), st.integers(0, 48), st.integers(-1070, 900))
def test_closed_form_spectra_with_ties_and_near_ties(weights, gap, exponent):
    weights = np.array(weights) + np.array([0, 2.0**-gap, 0, 0]) * (exponent > -1000)
    H = hadamard(4)
    result = exactpca.pca(np.ldexp(np.vstack([H, -H]) * weights @ H, exponent))
    true = sorted((Fraction(weight) ** 2 * Fraction(4) ** exponent * 32 / 7 for weight in weights), reverse=True)
    assert all(abs(a - b) <= result.error_fraction for a, b in zip(result.variance_fractions, true, strict=True))
    assert result.error_fraction <= true[0] / 10**50


@settings(max_examples=60)
@given(
    arrays(
        st.sampled_from([np.float64, np.float32, np.int64, np.uint64, np.int8, np.bool_]),
        st.tuples(st.integers(2, 6), st.integers(1, 7)),
        elements={"allow_nan": False, "allow_infinity": False},
    )
)
def test_any_finite_values(X):
    assert_right(X)


@settings(max_examples=40)
@given(seeds, st.booleans(), st.sampled_from([None, 0, 3, 200]), st.sampled_from([float, np.float32, int, bool]))
def test_raw_and_weighted_forms_tall_and_wide(random, centre, decades, dtype):
    n, p = random.integers(2, 7, 2)
    X = (random.normal(size=(n, p)) * 9 + 5).astype(int if dtype is bool else dtype)
    weights = None
    if decades is not None:
        weights = random.integers(0, 3, n) * 10.0 ** random.uniform(-decades, decades, n)
        weights = [weights[0] or 1.0, *weights[1:]]
    assert_right(X > 5 if dtype is bool else X, centre=centre, weights=weights)


def test_whole_weights_equal_repeated_rows():
    random = np.random.default_rng(0)
    X, weights = random.normal(size=(2100, 3)) + 1e9, random.integers(0, 4, 2100)  # several chunks of rows
    weighted, repeated = exactpca.pca(X, weights=weights), exactpca.pca(np.repeat(X, weights, axis=0))
    assert weighted.mean_fractions == repeated.mean_fractions
    assert abs(weighted.variances[2] * 2099 / (int(weights.sum()) - 1) - repeated.variances[2]) < 1e-49


@pytest.mark.parametrize("weights", [[1, 1], [1, -1, 1], [0, 0, 0], [1, np.nan, 1], [[1, 1, 1]], [2**53 + 1, 0.5, 1]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weights"):
        exactpca.pca(S[:3], weights=weights)


@pytest.mark.parametrize(
    "X",
    [
        [[2**53 + 1, 0.5], [2**53, 0.5], [2**53 + 1, 0.5]],
        [[2**63 + 1], [-1]],
        [np.array([2**53 + 1]), np.array([0.5])],
        pd.DataFrame({"id": [2**53 + 1, 2**53], "x": [0.5, 0.5]}),
        np.ma.masked_equal(S, 2),
        list(np.ma.masked_equal(S, 2)),
    ],
)
def test_values_that_an_array_would_change_are_refused(X):
    with pytest.raises(ValueError, match=r"would round|masked"):
        exactpca.pca(X)


def test_values_that_an_array_keeps_are_exact():
    assert exactpca.pca([[2**53 + 1], [2**53], [2**53 + 1]]).total_variance == Fraction(1, 3)
    assert exactpca.pca([[2**53 + 2, 0.5], [2**53, 0.5]]).total_variance == 2
    assert exactpca.pca(np.ma.masked_equal(S, 7)).total_variance == Fraction(24, 5)


@settings(max_examples=40)
@given(seeds, st.sampled_from([5, 20, 60, 300]), st.booleans(), st.sampled_from([10, 50, 100]))
def test_graded_columns_tall_and_wide(random, decades, mixed, digits):
    n, p = random.integers(2, 10, 2)
    X = random.normal(size=(n, p)) * 10.0 ** random.uniform(-decades, decades, p)
    assert_right(X @ np.linalg.qr(random.normal(size=(p, p)))[0] if mixed else X, digits)


@pytest.mark.parametrize("decades", range(0, 70, 6))
def test_ties_split_at_every_gap(decades):
    random = np.random.default_rng(decades)
    assert_right(np.vstack([np.eye(5), -np.eye(5)]) + random.normal(size=(10, 5)) * 10.0**-decades)


@settings(max_examples=15)
@given(seeds, st.integers(1, 3))
def test_exact_rank_gives_exact_zeros(random, rank):
    X = random.integers(-4, 5, (random.integers(5, 9), rank)) @ random.integers(-4, 5, (rank, 7))
    assert_right(X)
    assert not any(exactpca.pca(X).variances[rank:])


def test_agrees_with_flints_ball_arithmetic():
    X = np.random.default_rng(0).normal(size=(2500, 12)) + 1e6  # several chunks of rows
    with flint.ctx.workdps(90):
        data = flint.arb_mat(X.tolist())
        ones = flint.arb_mat([[1]] * len(X))
        data -= ones * (ones.transpose() * data) / len(X)
        values = flint.acb_mat(data.transpose() * data / (len(X) - 1)).eig()
        true = sorted((mpmath.mpf(value.real.str(70, radius=False)) for value in values), reverse=True)
    assert max(abs(a - b) for a, b in zip(exactpca.pca(X).variances, true, strict=True)) < 1e-50


def test_products_stay_exact_at_the_largest_digits():
    values = np.full((9000, 2), 2**60 - 1, dtype=object)
    product = Fixed.from_integers(values, 0).T.times(Fixed.from_integers(values, 0))
    assert product.integers()[0, 0] * product.unit == 9000 * (2**60 - 1) ** 2
    X = np.tile([[1 - 2.0**-53], [1 - 2.0**-52]], (5000, 1))
    assert exactpca.pca(X).total_variance == Fraction(1, 2**108) * 10000 / 9999


def test_many_digits():
    result = exactpca.pca(S, digits=400)
    assert abs(result.variance_fractions[1] - Fraction(4, 5)) < Fraction(1, 10**400)


@pytest.mark.parametrize("shape", [(9, 4), (4, 9)])
@pytest.mark.parametrize("damage", ["value", "axis", "repeat", "order", "omit"])
def test_certificate_rejects_a_perturbed_answer(shape, damage):
    exact = covariance(np.random.default_rng(1).normal(size=shape), 10, quiet)
    values, axes = solve(exact, refine.eigenpairs, 10, quiet)
    certify(exact, values, axes, 50)
    nudge = Fixed.from_floats(np.array([0, 1e-47, 0, 0]))
    order = {"repeat": [0, 0, 2, 3], "order": [1, 0, 2, 3], "omit": [1, 2, 3]}.get(damage, [0, 1, 2, 3])
    values = values + nudge if damage == "value" else values[order]
    axes = axes + nudge[None, :] if damage == "axis" else axes[:, order]
    with pytest.raises(exactpca.CertificationError):
        certify(exact, values, axes, 50)


@pytest.mark.parametrize("X", [[[1.0, 2.0]], [1, 2], [[1, np.nan], [2, 3]], [[1j], [2j]], [["a"], ["b"]]])
def test_input_without_a_pca_is_refused(X):
    with pytest.raises(ValueError, match="X"):
        exactpca.pca(X)


def test_imports_nothing_from_pcacheck():
    code = "import exactpca, sys; exactpca.pca([[1], [2]]).variances; sys.exit('pcacheck' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def computed(X, cache, **keywords):
    stages = []
    return exactpca.pca(X, cache=cache, progress=lambda *stage: stages.append(stage), **keywords), bool(stages)


def test_cache_is_keyed_by_content_and_precision(tmp_path):
    cache = exactpca.Cache(tmp_path)
    first, _ = computed(S * 1.5, cache)
    again, worked = computed(np.asfortranarray(S * 1.5), cache)
    assert not worked
    assert (again.variances, again.components, again.mean) == (first.variances, first.components, first.mean)
    assert computed(S * 1.5, cache, digits=60)[1]
    assert computed(S * 1.5, cache, centre=False)[1]
    assert all(computed(S * 1.5, cache, weights=[first, 1, 1, 1, 1, 1])[1] for first in (2, 3))
    assert computed((S * 1.5).reshape(4, 3), cache)[1]


@pytest.mark.parametrize("damage", [lambda b: b[:-3], lambda b: b"", lambda b: b[:-1] + bytes([b[-1] ^ 1])])
def test_damaged_cache_entry_is_recomputed(tmp_path, damage):
    right, _ = computed(S, exactpca.Cache(tmp_path))
    (entry,) = tmp_path.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    result, worked = computed(S, exactpca.Cache(tmp_path))
    assert worked
    assert result.components == right.components


def test_cache_is_bounded_under_concurrent_use_and_spares_other_files(tmp_path):
    (tmp_path / "mine.txt").write_text("x" * 50_000)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda i: computed(S * (i % 40 + 1), exactpca.Cache(tmp_path, 8000))[0], range(120)))
    assert [round(result.variances[0]) for result in results] == [4 * (i % 40 + 1) ** 2 for i in range(120)]
    assert sum(path.stat().st_size for path in tmp_path.glob("*.ref*")) <= 8000
    assert (tmp_path / "mine.txt").exists()
