"""The built-in cases: their bytes, and the properties that they claim."""

import json
from pathlib import Path

import exactpca
import numpy as np
import pcacheck
import pytest
from pcacheck.cases.generators import Spectrum, start_vector


def variances(id):
    return np.array(exactpca.pca(pcacheck.load_case(id).X).variances, dtype=float)


def test_every_case_has_its_pinned_bytes(suite_cases):
    """Baselines name cases by id, so changed bytes need a new id, with `since` one above the suite's version."""
    pinned = json.loads(Path(__file__).with_name("suite_hashes.json").read_text())
    assert {case.id: exactpca.content_hash(case.X)[:16] for case in suite_cases} == pinned


def test_every_case_says_what_it_exposes(suite_cases):
    assert len(suite_cases) >= 150
    assert all(len(case.recipe.about) > 20 and case.recipe.tags for case in suite_cases)


def test_spectrum_cases_have_the_deviations_and_condition_that_they_state(suite_cases):
    checked = 0
    for case in suite_cases:
        generator, recipe = case.recipe.generator, case.recipe
        if isinstance(generator, Spectrum) and case.X.dtype == np.float64 and abs(recipe.shift) < 10:
            s = np.linalg.svd(case.X - case.X.mean(axis=0), compute_uv=False) / np.sqrt(len(case.X) - 1)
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
