"""Conventions, partial outputs, refusals, and solvers with several faults."""

import numpy as np
import pcacheck
import pytest
from faulty import altered, centred_after_multiplying, from_rows
from faulty_calls import KeepsItsWhitening
from pcacheck.checks import history
from pcacheck.model.plans import new
from pcacheck.solvers.protocol import Reply
from sklearn.decomposition import PCA
from sound import Estimator, plain_eigh, plain_svd

X = pcacheck.load_case("every-k").X
CASES = ["iris", "wide", "tie-at-top", "rank-deficient[rank=3]", "offset", "plain-float32", "scale[scale=1e-8]"]


def run(solver, cases=CASES, **declare):
    return pcacheck.run(solver, cases, declare=declare, in_process=True)


def pick(*keys):
    return lambda X, k: {key: plain_svd(X, k)[key] for key in keys}


def standardizing(ddof):
    return lambda X, k: plain_svd((X - X.mean(axis=0, dtype=float)) / X.std(axis=0, ddof=ddof, dtype=float), k)


CONVENTIONS = [
    ({"ddof": 0}, lambda X, k: altered(X, k, variances=lambda v: v * (len(X) - 1) / len(X))),
    ({"values": "sum-of-squares"}, lambda X, k: altered(X, k, variances=lambda v: v * (len(X) - 1))),
    ({"values": "singular"}, lambda X, k: {"variances": plain_svd(X, k)["singular_values"]}),
    ({"values": "deviations"}, lambda X, k: {"variances": np.sqrt(plain_svd(X, k)["variances"])}),
    ({"axes": "columns"}, lambda X, k: altered(X, k, components=np.transpose)),
    ({"order": "ascending"}, lambda X, k: altered(X, k, components=np.flipud, variances=np.flipud, ratios=np.flipud)),
    ({"ratios": "percent"}, lambda X, k: altered(X, k, ratios=lambda r: 100 * r)),
    ({"centres": False}, lambda X, k: from_rows(X.astype(float), k)),
    ({"standardizes": True}, standardizing(0)),
    ({"standardizes": True}, standardizing(1)),
    ({"precision": "float32"}, lambda X, k: plain_eigh(X.astype(np.float32), k)),
    ({"scores": "uncentred"}, lambda X, k: (out := plain_eigh(X, k)) | {"scores": X @ out["components"].T}),
]


@pytest.mark.parametrize(("declared", "solver"), CONVENTIONS)
def test_a_convention_fails_with_the_declaration_that_makes_it_pass(declared, solver):
    ((key, value),) = declared.items()
    assert [problem.finding.declaration for problem in run(solver).problems] == [f"{key}: {str(value).lower()}"]
    assert run(solver, **declared).ok


@pytest.mark.parametrize(
    ("keys", "derived"),
    [
        (["scores"], ["variances from scores"]),
        (["singular_values"], ["variances from singular values"]),
        (["components"], []),
        (["ratios"], []),
        (["variances", "scores"], []),
    ],
)
def test_partial_outputs_raise_no_false_alarm(keys, derived):
    report = pcacheck.run(
        pick(*keys), tags=["ties", "ill-conditioned", "offset"], declare={"accuracy": "svd"}, in_process=True
    )
    assert report.ok
    assert report.results[0].derived == derived


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda Z: Z[:, [1, 0, 2]], "wrong-order"),
        (lambda Z: Z[:, [0, 0, 2]], "repeated-component"),
        (lambda Z: Z * 1.001, "wrong-variance"),
        (lambda Z: Z + 1e-6, "wrong-scores"),
        (lambda Z: Z[::-1], "wrong-subspace"),
    ],
)
def test_scores_alone_show_faults(change, kind):
    with pytest.raises(AssertionError, match=kind):
        pcacheck.assert_pca(X, scores=change(plain_svd(X, 3)["scores"]))


def test_assert_pca():
    model = PCA(3, svd_solver="full").fit(X)
    outputs = {"components": model.components_, "variances": model.explained_variance_}
    assert pcacheck.assert_pca(X, **outputs, ratios=model.explained_variance_ratio_, accuracy="svd").digits > 13
    assert pcacheck.assert_pca(X, components=model.components_.T, axes="columns").k == 3
    with pytest.raises(AssertionError, match="wrong-variance"):
        pcacheck.assert_pca(X, **outputs, ddof=0)
    with pytest.raises(AssertionError, match=r"(?s)wrong-ratio.*kept variance"):
        pcacheck.assert_pca(X, ratios=model.explained_variance_ / model.explained_variance_.sum())
    with pytest.raises(pcacheck.InputError, match="Did you mean 'variances'"):
        pcacheck.assert_pca(X, explained_variance=model.explained_variance_)
    with pytest.raises(pcacheck.InputError, match="nothing to judge"):
        pcacheck.assert_pca(X)


def test_a_sign_flip_is_a_defect_only_against_a_declared_rule():
    true = PCA(2).fit(X).components_
    (flip,) = pcacheck.assert_pca(X, components=true * [[1], [-1]]).findings
    assert (flip.kind, flip.severity, flip.components) == ("sign-flip", "note", [2])
    with pytest.raises(AssertionError, match="sign-flip"):
        pcacheck.assert_pca(X, components=true * [[1], [-1]], sign="largest-entry")
    for sign in (1, -1):  # the deciding entries tie
        axis = sign * np.sqrt(0.5) * np.array([[1, -1]])
        assert not pcacheck.assert_pca(
            pcacheck.load_case("stretched-cloud").X, components=axis, sign="largest-entry"
        ).findings


def test_small_components_are_not_checked_rather_than_passed():
    graded = pcacheck.load_case("graded[condition=1e11]").X
    assert pcacheck.assert_pca(graded, **plain_eigh(graded, 6)).unresolved == [4, 5, 6]
    assert pcacheck.assert_pca(graded, **plain_svd(graded, 6), accuracy="svd").unresolved == []


def test_only_null_components_may_be_left_off():
    def three(X, k):
        return plain_eigh(X, min(k, 3))

    assert run(three, ["rank-deficient"]).ok
    assert run(three, ["iris"]).problems[0].kind == "wrong-shape"


def test_an_approximate_solver_may_lose_less_than_half():
    def blended(angle):
        true = plain_svd(X, 10)["components"]
        return {"components": np.cos(angle) * true[:1] + np.sin(angle) * true[9:], "accuracy": "approximate"}

    assert [each.kind for each in pcacheck.assert_pca(X, **blended(0.5)).findings][-1] == "approximation"
    with pytest.raises(AssertionError, match="wrong-subspace"):
        pcacheck.assert_pca(X, **blended(0.9))


def test_faults_behind_a_wrong_divisor_are_problems_of_their_own():
    def tutorial(X, k):
        outputs = centred_after_multiplying(X, k)
        return outputs | {
            "variances": outputs["variances"] * (len(X) - 1) / len(X),
            "ratios": outputs["ratios"] / outputs["ratios"].sum(),
        }

    causes = {problem.cause for problem in run(tutorial, [*CASES, "offset-stretched"]).problems}
    assert causes == {"wrong-divisor", "ratios-over-kept-variance", "centred-after-multiplying"}


def test_a_full_estimator_gets_every_check():
    from pcacheck.checks import CHECKS

    result = run(Estimator, ["drifting"], sign="none").results[0]
    assert result.checks.keys() | result.not_judged.keys() >= CHECKS.keys()
    elsewhere = {"sign", "sketch", "round-trip", "probabilistic", "quality", "mle", "weights", "bad-input"}
    assert result.checks.keys() == CHECKS.keys() - elsewhere


def test_replies_that_are_let_go_change_no_verdict(monkeypatch):
    def verdicts():
        return [result.claims for result in run(KeepsItsWhitening, ["drifting"]).results]

    kept = verdicts()
    monkeypatch.setattr(history, "_KEPT_BYTES", 0)
    assert verdicts() == kept


def test_large_replies_make_way_but_the_plain_fit_and_the_last_one_stay():
    kept, plans = history.History(), [(new(k),) for k in range(1, 6)]
    for plan in plans:
        kept.make_room()
        kept.add(plan, [Reply({"scores": np.empty(2**23)})])
    assert [kept.get(plan) is not None for plan in plans] == [True, False, False, True, True]
    assert list(kept.changed) == plans
