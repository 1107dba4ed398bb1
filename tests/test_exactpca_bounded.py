"""The float64 routes, held to the 50-digit route and to mpmath."""

import doctest
import pickle
import tracemalloc
from fractions import Fraction

import exactpca
import mpmath
import numpy as np
import pytest
from exactpca import lanczos, planting, routes, svd
from exactpca.centred import Centred
from exactpca.moments import no_progress
from exactpca.scatter import Scatter
from exactpca.split import Gram, Split
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

EPS = 2.0**-52
SPECTRA = {
    "ties": np.repeat([3.0, 2, 1], [3, 4, 29]),
    "near-ties": np.repeat(np.geomspace(1, 0.1, 18), 2) * np.tile([1, 1 - 1e-13], 18),
    "graded": np.geomspace(1, 1e-18, 36),
    "low-rank": np.array([2.0, 1, 0.5]),
}


def fractions(values):
    return np.frompyfunc(Fraction, 1, 1)(values)


def numbers(values):
    return np.frompyfunc(lambda value: mpmath.mpf(value.numerator) / value.denominator, 1, 1)(values)


def assert_within_bounds(answer, X, centre=True, method="fast"):
    """Every promise of a Bounded, in 60-digit arithmetic."""
    X = X.toarray() if sparse.issparse(X) else X
    exact, count = exactpca.pca(X, centre=centre, method=method), len(answer.variances)
    unit = Fraction(4) ** -answer.exponent
    with mpmath.workdps(60):
        true = numbers(np.array(exact.variance_fractions) * unit)
        change, blur = mpmath.mpf(answer.data_error), answer.covariance_error + true[0] * 1e-49
        for value, listed in zip(true, map(mpmath.mpf, answer.variances), strict=False):
            assert abs(value - listed) <= change * (2 * mpmath.sqrt(value) + change) + blur
        assert all(value <= answer.rest + true[0] * 1e-49 for value in true[count:])
        assert abs(answer.total - exact.total_variance * unit) <= 8 * EPS * answer.total

        # The residuals of the first axes, in the frame of the true ones.
        axes = np.frompyfunc(mpmath.mpf, 1, 1)(answer.axes[:4])
        along = axes @ np.array(exact.components).T
        outside = np.abs((axes * axes).sum(axis=1) - (along * along).sum(axis=1))
        allowed = change * (2 * mpmath.sqrt(true[0]) + change) + blur + answer.axes_error * true[0] * bool(change)
        for row, beyond, listed in zip(along, outside, answer.variances, strict=False):
            assert mpmath.sqrt(((row * (true - listed)) ** 2).sum() + beyond * listed**2) <= allowed + 1e-24
        assert np.linalg.norm((axes @ axes.T - np.eye(len(axes))).astype(float), 2) <= answer.axes_error

    for mean, rest, wanted, column in zip(answer.mean, answer.mean_rest, exact.mean_fractions, X.T, strict=True):
        size = max(abs(Fraction(value)) for value in column.tolist())
        assert abs(Fraction(mean) + Fraction(rest) - wanted) <= size * Fraction(4 * EPS**2) + Fraction(1e-323)
    assert 0.5 <= answer.variances[0] < 2 or not exact.total_variance
    assert (np.diff(answer.variances) <= 0).all()
    assert (answer.axes.max(axis=1) >= -answer.axes.min(axis=1) * (1 - 1e-13)).all()


def share_of_allowance(answer, X):
    return (answer.data_error + answer.covariance_error) / routes.usual_error(answer, *X.shape)


def by_lanczos(X, k, centre=True):
    return lanczos.leading(Centred(routes.checked(X), centre), k, no_progress)


def counts(n, p, density=0.2):
    random = np.random.default_rng([n, p])
    return random.integers(1, 9, (n, p)) * (random.random((n, p)) < density) * 1.0


@settings(max_examples=80)
@given(
    arrays(
        st.sampled_from([np.float64, np.float32, np.float16, np.int64, np.uint64, np.int8, np.bool_]),
        st.tuples(st.integers(2, 6), st.integers(1, 6)),
        elements={"allow_nan": False, "allow_infinity": False},
    ),
    st.booleans(),
)
def test_any_finite_values(X, centre):
    assert_within_bounds(exactpca.bounded(X, centre=centre), X, centre, method="mpmath")


@pytest.mark.parametrize("spectrum", SPECTRA)
@pytest.mark.parametrize(("n", "p", "shift", "scale"), [(2100, 36, 1e9, 1e-300), (37, 50, 0, 1e300), (40, 36, 3, 1)])
def test_svd_route_on_hard_spectra(spectrum, n, p, shift, scale):
    X = (exactpca.planted(n, p, SPECTRA[spectrum]).matrix() + shift) * scale
    answer = exactpca.bounded(np.asfortranarray(X) if shift else X)
    assert (answer.route, len(answer.variances), answer.rest) == ("certified-svd", min(n, p), 0)
    assert_within_bounds(answer, X)
    assert share_of_allowance(answer, X) < 0.25


@pytest.mark.parametrize(
    "X",
    [
        np.array([[2**62 + 500, 1], [2**62 + 501, 2], [2**62 + 501, 0]]),
        np.array([[-(2**63), 0], [2**63 - 1, 2**62], [2**63 - 1, 1]]),
        np.array([[1e300, 1e-300], [1e300, 3e-300], [1e300, 0]]),
        np.array([[1.7e308, 1], [-1.7e308, 2], [1.7e308, 0]]),
        np.vstack([np.full((40_000, 1), 0.1), [[np.nextafter(0.1, 1)]]]),
        np.full((3, 2), 0.1),
    ],
)
def test_centring_loses_nothing(X):
    answer = exactpca.bounded(X)
    assert_within_bounds(answer, X)
    assert answer.data_error < 20 * EPS


@pytest.mark.parametrize("size", [1e-14, 1e-10, 1e-7])
@pytest.mark.parametrize("damage", ["turned", "stretched", "outside", "skipped"])
def test_svd_certificate_holds_for_wrong_axes(damage, size):
    X = exactpca.planted(8, 12, [3, 2, 1, size]).matrix()
    axes = exactpca.bounded(X).axes
    if damage == "turned":
        axes[:2] += size * np.array([axes[1], -axes[0]])
    if damage == "stretched":
        axes[0] *= 1 + size
    if damage == "outside":
        axes[0] += size * axes[7]
    answer = svd.certified(Centred(X, True), axes[: 3 if damage == "skipped" else 7], "planted", no_progress)
    assert answer.data_error * 2**answer.exponent >= size * 0.9
    assert_within_bounds(answer, X)


def test_split_products_are_within_their_bounds():
    random = np.random.default_rng(0)
    left, right = random.random((3, 700)), random.random((700, 2)) * [1, 1e-30]
    for matrix in (left, sparse.csr_array(left)):
        product, error = Split(matrix).times(right)
        assert np.linalg.norm((fractions(product) - fractions(left) @ fractions(right)).astype(float)) <= error
        assert error < EPS * np.linalg.norm(product)
    gram = Gram(2)
    for block in np.split(right, 7):
        gram.add(block)
    exact = fractions(right).T @ fractions(right)
    assert (gram.less_identity(0) == exact.astype(float)).all()
    # All that rounding took from the first entry is still there.
    nearest = float(exact[0, 0])
    assert abs(gram.less_identity(nearest)[0, 0] - (exact[0, 0] - Fraction(nearest))) <= gram.error * nearest


@pytest.mark.parametrize("spectrum", ["near-ties", "graded", "low-rank"])
@pytest.mark.parametrize(("n", "p", "shift"), [(90, 40, 1e9), (38, 60, 0)])
def test_lanczos_on_hard_spectra(spectrum, n, p, shift):
    X = exactpca.planted(n, p, SPECTRA[spectrum]).matrix() + shift
    answer = by_lanczos(X, 2 if shift else 4)
    assert len(answer.variances) > (2 if shift else 4)
    assert_within_bounds(answer, X)


@pytest.mark.parametrize(("centre", "scale"), [(True, 1), (True, 1e-300), (True, 1e290), (False, 0.1)])
def test_lanczos_on_sparse_data_with_large_means(centre, scale):
    X = counts(150, 40)
    if centre:
        X[:, 3] += 1e12
        X[1:, 5] += 30
        X[:, 7], X[:, 8] = 1e15, 0
    answer = by_lanczos(sparse.csr_array(X * scale), 3, centre)
    assert_within_bounds(answer, X * scale, centre)
    assert share_of_allowance(answer, X) < 0.25


def test_lanczos_finds_every_copy_of_a_tie_that_runs_past_its_first_search():
    weights = np.concatenate([[9], np.full(20, 5), np.linspace(3, 1, 59)])
    answer = by_lanczos(sparse.vstack([sparse.diags_array(weights), sparse.diags_array(-weights)]), 2)
    np.testing.assert_allclose(answer.variances * 4**answer.exponent, weights[:21] ** 2 * 2 / 159, rtol=1e-13)
    assert answer.rest < answer.variances[-1]


@pytest.mark.parametrize("spectrum", ["noise", "ties", "low-rank"])
@pytest.mark.parametrize("skipped", [0, 1, 2])
def test_lanczos_certificate_rejects_a_skipped_pair(spectrum, skipped):
    X = counts(300, 120) if spectrum == "noise" else exactpca.planted(300, 120, SPECTRA[spectrum]).matrix()
    centred = Centred(sparse.csr_array(X), True)
    _, deviations, axes = np.linalg.svd(np.ldexp(X - X.mean(axis=0), -centred.exponent), full_matrices=False)

    def certify(chosen):
        return lanczos.certified(centred, Scatter(centred), deviations[chosen] ** 2, axes[chosen], 3, no_progress)

    certify(np.arange(14))
    with pytest.raises(exactpca.CertificationError, match="missed"):
        certify(np.delete(np.arange(15), skipped))


def test_large_sparse_data_stays_sparse():
    X = sparse.random_array((20_000, 4000), density=0.001, rng=0, format="coo") @ sparse.diags_array(
        1 / np.arange(1, 4001) ** 0.3
    )
    tracemalloc.start()
    answer = exactpca.bounded(X, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert answer.route == "lanczos"
    assert peak < 8 * 20_000 * 4000 / 20
    assert share_of_allowance(answer, X) < 0.01
    assert pickle.loads(pickle.dumps(answer)).rest == answer.rest < answer.variances[3]


def test_a_tie_too_long_for_lanczos_goes_to_the_svd_or_is_refused():
    assert exactpca.bounded(sparse.vstack([sparse.eye_array(300)] * 8), 2).route == "certified-svd"
    with pytest.raises(exactpca.CertificationError, match="equal"):
        by_lanczos(sparse.eye_array(300), 2)
    with pytest.raises(ValueError, match="small k"):
        exactpca.bounded(sparse.eye_array(50_000))


@pytest.mark.parametrize("kind", [sparse.coo_matrix, sparse.csr_array, sparse.csc_matrix])
def test_stored_zeros_and_repeated_cells(kind):
    cells = (np.array([3, 0, 1, 2, 5], dtype=np.int16), np.array([2, 0, 2, 1, 0]), np.array([0, 3, 3, 5]))
    X = kind(sparse.csr_array(cells, shape=(3, 3)))
    assert_within_bounds(exactpca.bounded(X, 1), X)
    assert exactpca.content_hash(X) == exactpca.content_hash(sparse.csr_array(X.toarray()))
    assert exactpca.content_hash(X) != exactpca.content_hash(sparse.csr_array(X.toarray()[:, ::-1]))
    assert X.nnz == 5


@pytest.mark.parametrize(
    ("X", "k", "message"),
    [
        (sparse.csr_array([[0, 1], [np.inf, 0]]), 1, r"X\[1, 0\] is inf"),
        (sparse.csr_array([[0, 1], [2**60, 0]]), 1, "past 2"),
        (np.eye(3), 4, "k must"),
    ],
)
def test_bad_input_is_refused(X, k, message):
    with pytest.raises(ValueError, match=message):
        exactpca.bounded(X, k)


@pytest.mark.parametrize("spectrum", SPECTRA)
def test_planted_matrix_has_its_spectrum_and_its_answer(spectrum):
    plan = exactpca.planted(400, 40, SPECTRA[spectrum], seed=1)
    X = plan.matrix() * 1e-200
    answer = plan.bounded(X)
    np.testing.assert_allclose(np.ldexp(answer.variances**0.5, answer.exponent) * 1e200, plan.deviations, atol=1e-14)
    assert_within_bounds(answer, X)


def test_planted_answer_is_withheld_from_other_data():
    plan = exactpca.planted(300, 40, [3, 2, 1])
    X = plan.matrix()
    nudged = X.copy()
    nudged[5, 5] += 1e-9
    for other in (X.astype(np.float32), X + 1e8, X[:, ::-1], X[:, 1:], X[:200], nudged):
        assert plan.bounded(other) is None


def test_planted_bytes_do_not_depend_on_the_order_of_sums():
    random = np.random.default_rng(0)
    left, right, order = 1 - random.random((5, 1365)) / 9, 1 - random.random((1365, 4)) / 9, random.permutation(1365)
    assert (left[:, order] @ right[order] != left @ right).any()
    assert (planting._product(left[:, order], right[order]) == planting._product(left, right)).all()
    assert exactpca.content_hash(exactpca.planted(70, 50, np.arange(50.0), seed=3).matrix())[:16] == "6b56667992c4455e"


@pytest.mark.parametrize("module", [exactpca, routes, planting])
def test_examples_in_docstrings(module):
    assert doctest.testmod(module).failed == 0
