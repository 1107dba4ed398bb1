"""The built-in cases: their bytes, and the properties that they claim."""

import json
from pathlib import Path

import exactpca
import numpy as np
import pcacheck
import pytest
from pcacheck.cases.collect import suite
from pcacheck.cases.generators import Planted, SparseCounts, Spectrum, start_vector
from sklearn.decomposition import PCA


def variances(id):
    return np.array(exactpca.pca(pcacheck.load_case(id).X).variances, dtype=float)


def test_every_case_has_its_pinned_bytes(suite_cases):
    """Baselines name cases by id, so changed bytes need a new id, with `since` one above the suite's version."""
    pinned = json.loads(Path(__file__).with_name("suite_hashes.json").read_text())
    assert {entry.recipe.id for entry in suite()} == set(pinned)
    built = {case.id: exactpca.content_hash(case.X)[:16] for case in suite_cases}  # all but the large ones
    assert built == {id: pinned[id] for id in built}


def test_every_case_says_what_it_exposes(suite_cases):
    assert len(suite_cases) >= 150
    assert all(len(entry.recipe.about) > 20 and entry.recipe.tags for entry in suite())


def test_spectrum_cases_have_the_deviations_and_condition_that_they_state(suite_cases):
    checked = 0
    for case in suite_cases:
        generator, recipe = case.recipe.generator, case.recipe
        if isinstance(generator, Spectrum) and case.X.dtype == np.float64 and abs(recipe.shift) < 10:
            s = np.linalg.svd(case.X - case.X.mean(axis=0), compute_uv=False) / np.sqrt(len(case.X) - 1)
            s /= recipe.scale
            rank = generator.rank or min(generator.n - 1, generator.p)
            if generator.deviations:
                np.testing.assert_allclose(s, generator.deviations, atol=1e-13)
            elif generator.mode not in ("pairs", "random", "log-uniform"):
                smallest = 1 if generator.mode == "flat" else 1 / generator.condition
                np.testing.assert_allclose(s[[0, rank - 1]], [1, smallest], atol=1e-13)
            if generator.orthogonal_to:
                axis = exactpca.pca(case.X).component_floats()[0]
                assert abs(axis @ start_vector(generator.orthogonal_to, generator.p)) < 1e-13
            checked += 1
    assert checked > 50


def test_the_ladder_passes_each_usual_switch(suite_cases):
    ladder = [case for case in suite_cases if "sizes" in case.recipe.tags]
    rows, columns = np.array([case.X.shape for case in ladder]).T
    assert rows.max() > 2**20
    assert columns.max() > 2**16
    sides = np.minimum(rows, columns)
    assert all(((sides > switch) & (sides < 1.1 * switch)).any() for switch in (128, 256, 512, 1024))
    assert max(max(case.ks) for case in ladder) > 256
    for id, power in (("int16-squares", 2), ("uint8-squares", 2), ("uint16-sums", 1)):
        assert (pcacheck.load_case(id).X.astype(np.int64) ** power).sum(axis=0).min() > 2**31


def test_iterated_cases_take_scikit_learns_randomized_route(suite_cases):
    iterated = [case for case in suite_cases if case.id.startswith("iterated-") and "sparse" not in case.id]
    assert len(iterated) > 10
    for case in iterated:
        assert PCA(case.ks[-1], random_state=0).fit(case.X)._fit_svd_solver == "randomized"
        assert min(case.X.shape) >= 5 * case.ks[-1]  # below this SciPy's LOBPCG uses a dense solver


@pytest.mark.parametrize(
    ("id", "deviations"),
    [
        ("sketch-quality", np.arange(1, 201) ** -0.5),
        ("sketch-large-gap", [2, 1.6, 1.3, 1, 0.8] + [1e-7] * 115),
        ("iterated-units[scale=1e-100]", np.geomspace(1, 1e-4, 61) * 1e-100),
    ],
)
def test_planted_cases_have_their_deviations_and_know_them(id, deviations):
    case = pcacheck.load_case(id)
    for answer in (case.recipe.generator.reference(case.X), exactpca.bounded(case.X)):
        found = np.ldexp(np.sqrt(answer.variances), answer.exponent)
        np.testing.assert_allclose(found, deviations, rtol=0, atol=1e-14 * deviations[0])


def test_a_generator_gives_no_reference_that_it_cannot_prove():
    low_rank = Planted(name="planted", n=90, p=40, rank=3)
    answer = low_rank.reference(low_rank.build())
    assert max(answer.variances[3], answer.rest) < 1e-27
    for id in ("iterated-float32", "iterated-offset[shift=1e8]", "hadamard"):
        case = pcacheck.load_case(id)
        assert case.recipe.generator.reference(case.X) is None


def test_sparse_counts_are_never_dense():
    X = SparseCounts(name="sparse-counts", n=100_000, p=1_000_000, density=3e-6, most=5, groups=2, boost=10).build()
    assert (X.format, X.nnz, X.has_canonical_format) == ("csr", 300_000, True)
    cells = X.tocoo()
    assert ((cells.data >= 10) == (cells.row % 2 == cells.col % 2)).all()
    assert set(X.data) == {1, 2, 3, 4, 5, 10, 20, 30, 40, 50}


@pytest.mark.parametrize(
    ("id", "proportions"),
    [
        ("rotated-disc", [4, 4, 1]),
        ("rotated-cigar", [9, 1, 1]),
        ("hexagon", [1, 1, 0]),
        ("counting-rows", [1, 0, 0]),
        ("line", [1, 0, 0, 0]),
    ],
)
def test_structured_ties_and_zeros_are_exact(id, proportions):
    found = variances(id)
    np.testing.assert_allclose(found / found[0] * proportions[0], proportions, rtol=1e-15)


def test_ties_and_gaps():
    assert len(set(variances("tie-in-middle")[2:5])) == 1
    first, second, *_ = variances("near-tie[gap=1e-10]")
    assert 1 - second / first == pytest.approx(2e-10, rel=1e-4)
    first, second, *_ = variances("wilkinson[p=21]")
    assert 0 < 1 - second / first < 1e-13
    assert not variances("rank-deficient[rank=3]")[3:].any()


def test_classical_matrices_have_their_known_spectra():
    rosser = [10 * np.sqrt(10405)] * 2 + [1020, 510 + 100 * np.sqrt(26), 1000, 1000, 510 - 100 * np.sqrt(26), 0]
    np.testing.assert_allclose(np.sqrt(variances("rosser") * 15 / 2), rosser, rtol=1e-11)
    np.testing.assert_allclose(variances("lauchli[mu=1e-12]") * 11 / 2, [5] + [1e-24] * 4, rtol=1e-12)
    np.testing.assert_allclose(variances("hadamard"), np.arange(8, 0, -1) ** 2 * 128 / 15)
    kahan = pcacheck.load_case("kahan[p=24]").X[:24]
    np.testing.assert_allclose(np.linalg.norm(kahan, axis=0), 1)
    assert np.linalg.svd(kahan, compute_uv=False)[-1] < kahan.diagonal().min() / 100
    assert pcacheck.load_case("hilbert[p=5]").X[2, 3] == 1 / 6


@pytest.mark.parametrize(("id", "seed", "n", "p"), [("2d", 2020, 200, 2), ("3d", 2020, 200, 3), ("20d", 1, 100, 20)])
def test_gaussian_clouds_are_the_taught_ones(id, seed, n, p):
    legacy = np.random.RandomState(seed)
    taught = (legacy.rand(p, p) @ legacy.normal(0, 1, (p, n))).T
    np.testing.assert_allclose(pcacheck.load_case(f"gaussian-{id}").X, taught, rtol=0, atol=1e-13)
