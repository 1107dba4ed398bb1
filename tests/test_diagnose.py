"""Causes that must not be named, several faults at once, and what a problem says about itself."""

import random

import numpy as np
import pytest
from faulty import (
    altered,
    centred_after_multiplying,
    covariance,
    divides_by_n,
    from_covariance,
    from_rows,
    plain_eigh,
    power,
    subsamples,
    zeroes_small_variances,
)
from faulty_triggers import (
    far_from_the_origin,
    floors_the_variances,
    late_centring_if_the_first_row_is_sparse,
    leaves_a_diagonal_covariance_unsorted,
    on_counts,
    on_images,
    only_if,
    past_777_rows,
    repeats_the_first_axis,
    single_precision_scores,
    takes_the_eighth_power,
)
from pcacheck.api import audit
from pcacheck.cases.collect import gather
from pcacheck.gate.compare import Comparison
from pcacheck.gate.update import updated
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve
from sklearn.decomposition import PCA
from sound import Estimator, plain_svd, sketched


@pytest.fixture(scope="module")
def run(environment, suite_cases):
    def audited(function, *cases, comparison=None, **declared):
        (solver,) = resolve(function)
        chosen = [
            each for name in cases for each in suite_cases if each.id.partition("[")[0] == name or each.id == name
        ]
        chosen += [each for each in cases if not isinstance(each, str)]
        return audit(session, [solver.declaring(**declared)], chosen, comparison=comparison)

    with Session(Settings(in_process=True)) as session:
        yield audited


def causes(report):
    assert report.problems
    return {finding.cause for result in report.results for finding in result.defects} - {None}


def ridge(X, k):
    return from_covariance(covariance(X) + 1e-9 * np.eye(X.shape[1]), k)


def from_the_ones_vector(X, k):
    return power(X, k, lambda p, index: np.ones(p), 200)


def test_a_ridge_on_float32_input_is_not_single_precision(run):
    assert causes(run(ridge, "plain-float32", precision="float64")) == {"absolute-threshold"}


@pytest.mark.parametrize(
    ("solver", "cases"),
    [
        (late_centring_if_the_first_row_is_sparse, ["offset-padded"]),  # no fixed start
        (repeats_the_first_axis, ["iris", "stretched-cloud"]),  # no other order
        (takes_the_eighth_power, ["scale[scale=1e-40]", "scale[scale=1e40]"]),  # no threshold
        (leaves_a_diagonal_covariance_unsorted, ["diagonal-rising"]),  # no fixed start
        (far_from_the_origin, ["offset-stretched"]),  # neither late centring nor single precision
        (on_counts, ["offset[shift=1e4,dtype=float32]"]),  # no late centring
        (on_images, ["small-integers[dtype=uint8]"]),  # no overflow
        (subsamples, ["tall[n=10001]"]),  # no single precision
    ],
)
def test_a_look_alike_gets_a_trigger_and_no_cause(run, solver, cases):
    report = run(solver, *cases)
    assert causes(report) == set()
    (problem,) = report.problems
    assert problem.trigger.varied
    assert problem.trigger.sentence[1:20] in problem.title


def over_the_variance_left(X, k):
    outputs = plain_eigh(X, X.shape[1])
    left = np.cumsum(outputs["variances"][::-1])[::-1]
    return plain_eigh(X, k) | {"ratios": (outputs["variances"] / left)[:k]}


def through_six_decimal_digits(X, k):
    return from_covariance(np.vectorize(lambda x: float(f"{x:g}"))(covariance(X)), k)


def sorts_as_decimal_text(X, k):
    outputs = plain_eigh(X, k)
    order = np.argsort([np.format_float_positional(x) for x in outputs["variances"]])[::-1]
    return {name: outputs[name][order] for name in ("components", "variances")}


def subtracts_the_mean_twice(X, k):
    rows = X - 2 * X.mean(axis=0)
    outputs = from_rows(rows, k)
    return outputs | {"scores": rows @ outputs["components"].T}


def puts_axes_that_sum_to_zero_last(X, k):
    outputs = plain_eigh(X, X.shape[1])
    order = np.argsort(np.abs(outputs["components"].sum(axis=1)) < 1e-9, kind="stable")[:k]
    return {name: outputs[name][order] for name in ("components", "variances")}


def in_fixed_point(X, k):
    rows = X - X.mean(axis=0)
    step = 2.0 ** (np.frexp(np.abs(rows).max())[1] - 23)
    return from_rows(np.round(rows / step) * step, k)


def cuts_where_the_determinant_underflows(X, k):
    return altered(X, k, variances=lambda v: v * (np.cumprod(v) > 0))


def shrinks_toward_the_mean_variance(X, k):
    C, share = covariance(X), 1 / len(X)
    return from_covariance((1 - share) * C + share * np.trace(C) / len(C) * np.eye(len(C)), k)


def reads_unsigned_as_signed(X, k):
    return plain_eigh(X.astype(f"i{X.itemsize}") if X.dtype.kind == "u" else X, k)


@pytest.mark.parametrize(
    ("solver", "cases", "named"),
    [
        (over_the_variance_left, ["stretched-cloud"], set()),  # on two columns, these are the cumulative ratios
        (through_six_decimal_digits, ["iris", "wine"], set()),
        (sorts_as_decimal_text, ["scale-float32[scale=1e4]", "column-scales", "wine"], set()),
        (puts_axes_that_sum_to_zero_last, ["stretched-cloud"], set()),  # as a start from the ones vector would
        (shrinks_toward_the_mean_variance, ["side-past-128[dtype=float32]"], set()),  # a factor, within float32
        (in_fixed_point, ["iris", "wine"], set()),
        (cuts_where_the_determinant_underflows, ["components-past-256"], set()),
        (reads_unsigned_as_signed, ["sparse-integers[dtype=uint8]"], set()),
        (subtracts_the_mean_twice, ["iris"], {"wrong-centre"}),
    ],
)
def test_a_cause_that_fits_the_example_is_refuted_by_other_data(run, solver, cases, named):
    assert causes(run(solver, *cases)) == named


class InvertsAndCentresLate(Estimator):
    """Centred input cures both faults."""

    def fit(self, X):
        super().fit(X)
        outputs = centred_after_multiplying(self.dense(X), len(self.components_))
        self.components_, self.explained_variance_ = outputs["components"], outputs["variances"]
        return self

    def inverse_transform(self, Z):
        return (Z * self.deviations() + self.components_ @ self.mean_) @ self.components_


def test_a_cause_of_rounding_is_not_lent_to_a_fault_that_plain_data_shows(run):
    report = run(InvertsAndCentresLate, "iris", "offset-stretched", "timestamp-column", accuracy="covariance")
    found = {problem.finding.family: problem.cause for problem in report.problems}
    assert (found["reconstruction"], found["decomposition"]) == (None, "centred-after-multiplying")


def test_a_wrong_mean_and_the_variances_about_it_are_one_problem(run):
    def solver(X, k):
        mean = X.mean(axis=0) * (1 + 3e-8)
        return from_rows(X - mean, k) | {"mean": mean}

    (problem,) = run(solver, "iris", "offset-stretched").problems
    assert {check for checks in problem.results.values() for check in checks} == {"mean", "decomposition"}


def test_a_cure_that_only_turns_integers_into_floats_confirms_nothing(run):
    def both(X, k):
        return only_if(True, X, k) if X.dtype.kind != "f" else zeroes_small_variances(X, k)

    problems = {each.cause: set(each.results) for each in run(both, "small-stretched", "large-int32").problems}
    assert problems == {"absolute-threshold": {"small-stretched/k=2"}, None: {"large-int32/k=4"}}


def test_a_fault_of_the_axes_is_not_filed_under_a_wrong_divisor(run):
    def both(X, k):
        outputs = plain_eigh(X, k)
        axes = np.roll(outputs["components"], 1, axis=1) if len(X) > 777 else outputs["components"]
        return outputs | {"variances": 3 * outputs["variances"], "components": axes}

    problems = {each.cause: set(each.results) for each in run(both, "gaussian-3d", "rows[n=1000]").problems}
    assert (problems.keys(), problems[None]) == ({"wrong-divisor", None}, {"rows[n=1000]/k=2"})


def test_a_trigger_names_a_failing_result_that_it_does_not_cover(run):
    def both(X, k):
        return only_if(X.dtype == np.uint8 or len(X) > 777, X, k)

    (problem,) = run(both, "small-integers", "rows[n=1000]").problems
    assert "uint8" in problem.trigger.sentence
    assert "777" in problem.trigger.sentence


def test_an_error_that_grows_with_the_rows_is_not_told_as_a_switch(run):
    report = run(lambda X, k: altered(X, k, variances=lambda v: v * (1 + 1e-18 * len(X) ** 2)), "tall[n=10001]")
    assert "gradually" in report.problems[0].trigger.sentence


def test_a_start_that_lacks_a_direction_of_a_tie_is_not_called_unconverged(run):
    (entry,) = gather({"X": [[1, 0, 0], [0, 2, 0], [0, -2, 0], [0, 0, 2], [0, 0, -2.0]]}, {"k": 3})
    assert causes(run(from_the_ones_vector, entry.build(), accuracy="iterative", tolerance=1e-10)) == set()


def test_a_floor_is_a_threshold_even_where_it_looks_like_a_factor(run):
    (entry,) = gather({"X": np.random.default_rng(0).normal(size=(30, 4)) * 1e-6}, {"k": 1})
    assert causes(run(floors_the_variances, entry.build())) == {"absolute-threshold"}


def test_overflow_is_not_filed_under_a_threshold(run):
    def both(X, k):
        outputs = zeroes_small_variances(X, k)
        return outputs | {"variances": np.sqrt(outputs["variances"] ** 2)}

    problems = {each.cause: set(each.results) for each in run(both, "small-stretched", "scale[scale=1e100]").problems}
    assert problems.pop("absolute-threshold") == {"small-stretched/k=2"}
    assert list(problems.values()) == [{"scale[scale=1e100]/k=2", "scale[scale=1e100]/k=5"}]


def test_two_faults_make_two_problems_in_any_order_of_cases(run):
    def both(X, k):
        outputs = centred_after_multiplying(X, k)
        return outputs | {"variances": only_if(len(X) > 777, X, k)["variances"]} if len(X) > 777 else outputs

    cases = ["iris", "offset-stretched", "rows[n=500]", "rows[n=1000]", "rows[n=1024]"]
    problems = run(both, *cases).problems
    assert {each.cause: each.trigger.varied for each in problems} == {
        None: "rows",
        "centred-after-multiplying": "offset",
    }
    assert run(both, *random.Random(0).sample(cases, len(cases))).problems == problems


def test_a_cause_is_not_lent_to_another_fault_of_the_same_fit(run):
    def both(X, k):
        outputs = altered(X, k, ratios=lambda r: r / r.sum())
        X[0] = 0
        return outputs

    found = {problem.finding.family: problem.cause for problem in run(both, "gaussian-3d").problems}
    assert found == {"ratios": "ratios-over-kept-variance", "input": None}


def test_a_fault_that_comes_and_goes_gets_no_cause(run):
    draw = random.Random(0)
    report = run(lambda X, k: only_if(draw.random() < 0.4, X, k), "scale")
    assert causes(report) == set()
    assert [problem.trigger.varied for problem in report.problems] == ["nothing"]


def test_a_trigger_has_its_numbers_and_a_green_gate_seeks_none(run):
    report = run(past_777_rows, "rows[n=1000]")
    (problem,) = report.problems
    assert (problem.trigger.varied, problem.trigger.last_right, problem.trigger.first_wrong) == ("rows", 777, 778)
    assert problem.title.endswith("returns wrong variances: right up to 777 rows; wrong from 778")
    assert (problem.reach, problem.call) == ("ordinary", "fit")

    baseline = updated(report)
    green = run(past_777_rows, "rows[n=1000]", comparison=Comparison(baseline))
    assert [(each.id, each.trigger) for each in green.problems] == [(problem.id, None)]
    assert updated(green, baseline).problems == baseline.problems


def test_problems_are_sorted_by_reach_and_show_the_most_ordinary_example(run):
    def both(X, k):
        return altered(X, k, mean=lambda m: m * (1 + (np.abs(X).max() > 1e50))) | {
            "variances": zeroes_small_variances(X, k)["variances"]
        }

    problems = run(both, "scale[scale=1e100]", "scale[scale=1e-100]", "scale[scale=1e-8]").problems
    assert [(each.reach, each.example.partition("/")[0]) for each in problems] == [
        ("ordinary", "scale[scale=1e-8]"),
        ("extreme", "scale[scale=1e100]"),
    ]


@pytest.mark.parametrize(
    ("solver", "case", "hint", "declared"),
    [
        (divides_by_n, "iris", "ddof: 0", {"ddof": 0}),
        (sketched, "side-past-128[dtype=float64]", "accuracy: approximate", {"accuracy": "approximate"}),
        (single_precision_scores, "iris", "precision: {scores: float32}", {"precision": {"scores": "float32"}}),
    ],
)
def test_the_declaration_that_is_named_clears_the_problem(run, solver, case, hint, declared):
    assert [problem.finding.declaration for problem in run(solver, case).problems] == [hint]
    assert run(solver, case, **declared).ok


def test_a_sketch_without_power_steps_is_held_to_what_it_declares(run):
    def plain_sketch(X, k):
        model = PCA(k, svd_solver="randomized", iterated_power=0, random_state=0).fit(X)
        return {"components": model.components_, "variances": model.explained_variance_}

    def too_low(X, k):
        return plain_sketch(X, k) | {"variances": plain_sketch(X, k)["variances"] / 4}

    declared = {"accuracy": "approximate", "oversamples": 10, "power_steps": 0}
    assert run(plain_sketch, "side-past-512", **declared).ok
    assert not run(plain_sketch, "side-past-512", **declared | {"power_steps": 2}).ok
    assert not run(too_low, "side-past-512", **declared).ok


def test_a_convention_that_holds_for_one_shape_only_is_not_named(run):
    report = run(lambda X, k: divides_by_n(X, k) if len(X) < X.shape[1] else plain_eigh(X, k), "wide")
    assert [(problem.cause, problem.finding.declaration) for problem in report.problems] == [("wrong-divisor", None)]


@pytest.mark.parametrize("output", ["components", "variances", "ratios", "mean", "scores"])
def test_a_precision_excuses_its_own_output_alone_and_the_gate_notices_it(run, output):
    def solver(X, k):
        outputs = plain_svd(X, k)
        return outputs | {output: outputs[output].astype(np.float32)}

    others = {name: "float32" for name in ("variances", "ratios", "singular_values") if name != output}
    assert not run(solver, "gaussian-3d", precision=others).ok
    assert run(solver, "gaussian-3d", precision={output: "float32"}).ok

    comparison = Comparison(updated(run(plain_svd, "gaussian-3d")))
    looser = comparison.gate(run(plain_svd, "gaussian-3d", precision={output: "float32"}), "baseline")
    assert {change.what for change in looser.changes} == {"looser"}
