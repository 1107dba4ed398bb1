"""Causes. Each has a test that could refute it on the example itself, and most repeat that on generic data.

To add one, write its test and say which change cures it, and list both in `CAUSES`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from ..cases.generators import start_vector
from ..cases.matrix import Matrix
from ..checks import CHECKS, decomposition
from ..checks.variants import outcomes_of
from ..model.answer import Answer
from ..model.outcomes import Broken, worst
from ..model.outputs import OUTPUTS
from ..model.truth import Floats
from . import changes
from .experiments import SMALL_WORK, Example, Observation
from .formulas import FORMULAS, KEEP_THE_AXES, NEED_OTHER_DATA, Formula, Match, not_centred, pca_about, wrong_centre
from .generic import cloud, dataset_of, generic, orthonormal
from .traits import PLAIN, TIE, Traits, is_past_the_rank

_MOST_WORK = 3e9  # of an example that a formula is tried on: each takes an SVD or two
_NOT_NUMERICAL = {"input", "model", "earlier-results", "bad-input"}  # checks whose faults no cause here explains
_TELLING_K = 4  # with fewer components, a swap looks like a reversal, and any error like a factor
_STARTS = {
    "ones": "the all-ones vector",
    "first": "the first coordinate",
    "last": "the last coordinate",
    "alternating": "the alternating vector",
    "ramp": "the vector (1, 2, 3, ...)",
}
_LOUDEST = "the column of most variance"
# The usual absolute constants act on deviations within so many bits of 1: down to eps itself.
_THRESHOLD_BITS = {"float64": 60, "float32": 17}
_SINGLE_ERROR = 1e-3  # on plain data, float32 keeps at least three digits
_LADDER_BITS = 7  # doublings of the data, which take its variances through four decades
_CLEARLY_WRONG = 100  # allowances; a smaller error may pass under other rounding
# Below the first exponent, a squared variance and its rounding error both fit the type. Above the second, neither does.
_SQUARE_BITS = {"float64": (220, 275), "float32": (26, 36)}


class Cause(NamedTuple):
    name: str
    confirm: Callable[[Example], Match | None]
    # Whether it could be at work on an example that does not confirm it. This only sorts results into problems.
    may_explain: Callable[[Example], bool]


def like(example: Example) -> Traits:
    """Of generic data that takes the example's path through the solver, and is hard in no other way."""
    own = example.traits
    return Traits(own.rows, own.columns, own.k, own.dtype, own.storage, own.weights)


def _is_broken(answer: Answer | None, check: str) -> bool:
    return answer is not None and any(isinstance(each, Broken) for each in outcomes_of(answer)[check])


def _predicted(check: str, formula: Formula, seen: Observation) -> Match | None:
    answer = seen.answer
    return formula(answer) if seen.wrong and answer and answer.k and _is_broken(answer, check) else None


def by_formula(check: str, formula: Formula, example: Example) -> Match | None:
    """It predicts the numbers on the example, and in the same way on generic data, where none match by chance."""
    own = example.traits
    if own.work > _MOST_WORK or own.side < 2 or own.rows < 3:
        return None
    family = example.finding.family
    if family != check and (
        CHECKS[family].of_answer or family == "whitening" or _is_broken(example.trial.answer, check)
    ):
        return None  # that is another output's fault, or one that the plain fit has too
    if (match := _predicted(check, formula, example.seen)) is None:
        return None
    behind = check != "decomposition" and _is_broken(example.seen.answer, "decomposition")
    if behind and check != family:
        return None  # the fault of these calls lies deeper
    if not example.experimenter.has_solver:
        return None if formula in NEED_OTHER_DATA else match
    growth = math.ceil((_TELLING_K + 2) / own.side)
    telling = like(example)._replace(rows=growth * own.rows, columns=growth * own.columns, k=_TELLING_K)
    # On small float64 data, no wide allowance hides what the formula leaves unexplained.
    for seen in (example.generic(traits, 1) for traits in (telling, PLAIN)):
        if seen.wrong and not _predicted(check, formula, seen):
            return None
    # Far from the origin, a wrong decomposition has one huge variance, and every formula for the ratios fits that.
    # Out of range, values turn equal, and then fit any arrangement.
    by_chance = behind or formula in NEED_OTHER_DATA - {wrong_centre}
    as_hard = [] if by_chance else [like(example)._replace(scale=own.scale, offset=own.offset)]
    for traits in dict.fromkeys([like(example), *as_hard]):
        for seed in (1, 2) if own.work <= SMALL_WORK else (1,):
            other = _predicted(check, formula, example.generic(traits, seed))
            if other is None or not _same_rule(match.rule, other.rule):
                break
        else:
            return match
    return None


def _same_rule(one: object, other: object) -> bool:
    """Two factors agree if their distances from 1 do, to within a rounding error of float32 data."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(math.log(one), math.log(other), rel_tol=0.01)
    return one == other


def could_be_a_formula(check: str, formula: Formula, example: Example) -> bool:
    """The formula fits the example or generic data like it, or else all data is wrong, this shape and type too."""
    traits, answer, plain = like(example), example.seen.answer, example.checking(check)
    if _predicted(check, formula, example.seen):
        return True
    if formula in KEEP_THE_AXES and answer and worst(decomposition.axis_usages(answer)) > 1:
        return False
    for seen in (each.generic(traits, 1) for each in (plain, example)):
        if _predicted(check, formula, seen) or (seen.wrong and plain.generic(PLAIN).wrong):
            return True
    if formula in (not_centred, wrong_centre) and example.generic(PLAIN).wrong and _cured_by_centring(example):
        return True  # a slightly wrong centre shows only far from the origin
    traits = traits._replace(scale=example.traits.scale, offset=example.traits.offset)
    return bool(_predicted(check, formula, example.generic(traits, 1)))


def _variance_errors(answer: Answer | None) -> Floats:
    """As shares of the first variance."""
    if answer is None or answer.variances is None:
        return np.array([math.nan])
    return np.asarray((answer.variances - answer.expected) / answer.first)


def _clears(example: Example, **declared: object) -> bool:
    return example.declaring(**declared).seen.right


def _is_robust(example: Example) -> bool:
    """Whether the fault outlasts a change of rounding. Otherwise any cure may be luck."""
    return example.persists(example.changed(changes.rounded_anew))


def wrong_outputs(answer: Answer) -> list[str]:
    skewed = worst(decomposition.basis_errors(answer)) > answer.allowances.orthonormal
    wrong = {name: _is_broken(answer, output.check) for name, output in OUTPUTS.items()}
    wrong["variances"] = worst(decomposition.value_usages(answer)) > 1
    wrong["components"] = skewed or worst(decomposition.axis_usages(answer)) > 1
    return [name for name in answer.raw if wrong[name]]


def single_precision(example: Example) -> Match | None:
    """On the example alone, float32's allowance may excuse anything, and a nudge may vanish in an offset."""
    if (match := _rounds_to_single(example)) is None:
        return None
    others = (example.moved_to(like(example)._replace(scale=scale)) for scale in (PLAIN.scale, example.traits.scale))
    other = next(filter(None, others), None)
    if other and other.seen.error < _SINGLE_ERROR and _rounds_to_single(other) and _has_an_exponent(other):
        return match
    return None


def _has_an_exponent(example: Example) -> bool:
    """Fixed point errs as float32 does. But it returns no float32 numbers, and it loses the digits of small columns."""
    answer, p = example.seen.answer, example.traits.columns
    assert answer
    if any(np.array_equal(answer.raw[x], answer.raw[x].astype(np.float32)) for x in wrong_outputs(answer)):
        return True
    small = changes.with_values(example.dataset, example.dataset.X * np.where(np.arange(p), 1e-5, 1))
    seen = example.on(small, min(2, p)).answer
    return bool(seen and seen.variances is not None and worst(np.abs(seen.variances / seen.expected - 1)) < 2e-5)


def _rounds_to_single(example: Example) -> Match | None:
    answer = example.seen.answer
    if not answer or example.traits.dtype != "float64" or not _clears(example, precision="float32"):
        return None
    wrong = wrong_outputs(answer)
    wrong = [name for name in wrong if OUTPUTS[name].check == "decomposition"] or wrong
    nudged = example.changed(changes.nudged).answer
    unmoved = [x for x in wrong if nudged and np.array_equal(answer.raw[x], nudged.raw.get(x, ()))]
    # Rounding to decimals ignores a nudge too. It shows in the output, or else it changes with a power of two.
    if not unmoved or all(float(f"{x:.9g}") == x for x in answer.raw[unmoved[0]].ravel()[:50].tolist()):
        return None
    larger = example.changed(changes.scaled_to, example.dataset.truth.exponent + 12)
    if not larger.wrong or not math.isclose(larger.usage, example.seen.usage, rel_tol=1e-3):
        return None
    evidence = "The errors are float32's size, and a change in the input's last float64 digits changes no bit of the"
    return Match(f"{evidence} {unmoved[0].replace('_', ' ')}.")


def _could_be_single(example: Example) -> bool:
    """Past float32's allowance it may have left float32's range, unless plain data of this shape is as wrong."""
    single = example.declaring(precision="float32")
    return not single.seen.wrong or (example.generic(like(example)).wrong and not single.generic(like(example)).wrong)


def _cured_as_float(example: Example) -> bool:
    whole = example.dataset.X.dtype.kind != "f"
    return whole and example.cured(example.changed(changes.as_type, "float64"))


def integer_arithmetic(example: Example) -> Match | None:
    """A branch for integers may be wrong in any way. Only truncation fades on larger values, and overflow in int64."""
    if not example.seen.answer or not _cured_as_float(example) or _clears(example, precision="float32"):
        return None
    dtype, wider = example.traits.dtype, example.changed(changes.as_type, "int64")
    bits = PLAIN._replace(dtype=dtype, feature="values that are all 0 or 1")
    if example.cured(wider) and example.generic(bits).right and _overflows(example):
        # Half the values still overflow in products. They would not reach a sign bit that is merely misread.
        if not example.changed(changes.halved).wrong:
            return None
        return Match(f"The same values as int64 give the right answer, and so do {dtype} values too small to overflow.")
    larger = example.changed(changes.as_type, "int64", 1000)
    if wider.wrong and larger.outcome and larger.error < wider.error / 100:
        return Match(f"The same values as float64 give the right answer, and as larger {dtype} values a nearer one.")
    return None


def _overflows(example: Example) -> bool:
    """Whether a sum of squares leaves the type's range, and the error is as gross as a wrap-around makes it."""
    X = example.dataset.X
    return bool(np.square(X, dtype=float).sum(axis=0).max() > np.iinfo(X.dtype).max and example.seen.error > 0.1)


def _cured_by_centring(example: Example) -> bool:
    # The mean is measured against the least deviation that is kept.
    large = example.traits.offset + example.traits.condition >= 0 or (example.traits.rank > 0 and _is_robust(example))
    return large and example.cured(example.changed(changes.centred))


def _needs_a_large_offset(example: Example) -> bool:
    """Rounding does no visible harm where the mean is as small as the spread. A mean that is simply misused does."""
    return _cured_by_centring(example) and example.generic(like(example)).error < _SINGLE_ERROR


def careless_mean(example: Example) -> Match | None:
    answer = example.seen.answer
    if not answer or answer.variances is None or example.traits.offset < 1 or example.traits.storage == "sparse":
        return None
    truth = answer.truth
    running = [np.add.accumulate(truth.X, axis=0, dtype=x)[-1] / x(truth.n) for x in (np.float32, np.float64)]
    rounded = [*running, truth.mean.astype(np.float32)]
    # A returned mean counts if it is a float32 number, and no further off than a running sum.
    if (own := answer.mean) is not None and np.array_equal(own, own.astype(np.float32)):
        most = max(worst(np.abs(mean - truth.mean)) for mean in rounded)
        rounded += [own] if worst(np.abs(own - truth.mean)) <= 4 * most else []
    if any(_is_centred_on(answer, mean) for mean in rounded) and _needs_a_large_offset(example):
        return Match("The variances are those about a slightly wrong mean, and centred input gives right ones.")
    return None


def _is_centred_on(answer: Answer, mean: Matrix) -> bool:
    """Whether its wrong variances are those about this mean."""
    if answer.variances is None or not _is_broken(answer, "decomposition"):
        return False
    found = pca_about(answer, answer.truth.centred - answer.truth.less_mean(mean))
    missed = worst(np.abs(answer.variances - found[0][: answer.k])) / answer.first if found else math.inf
    return missed < 0.05 * worst(np.abs(_variance_errors(answer)))


def follows_from_its_mean(example: Example) -> bool:
    answer = example.seen.answer if example.traits.storage != "sparse" else None
    return answer is not None and answer.mean is not None and _is_centred_on(answer, answer.mean)


def centred_after_multiplying(example: Example) -> Match | None:
    """The error is eps times the squared mean, and of either sign. A wrong mean could only add to the variances."""
    answer = example.seen.answer
    if not answer or example.traits.offset < 1:
        return None

    def in_eps(each: Answer) -> Floats:
        squared_mean = np.square(each.truth.offsets).sum() / each.first
        return np.asarray(_variance_errors(each) / (each.allowances.eps * squared_mean))

    most = answer.allowances.relative / answer.allowances.eps
    if worst(np.abs(np.nan_to_num(in_eps(answer)))) > most or not _needs_a_large_offset(example):
        return None
    # From where eps times the squared mean just shows, to where it is ruinous.
    offsets = (1, 2, 3) if answer.allowances.precision == "float32" else (3, 5, 7)
    traits, sizes, lowered = like(example)._replace(dtype=example.dataset.truth.precision), [], False
    for seed, offset in enumerate(2 * offsets):
        moved = example.generic(traits._replace(offset=offset), seed).answer
        if moved is None or not 1e-3 < (size := worst(np.abs(errors := in_eps(moved)))) < most:
            return None
        sizes.append(size)
        lowered = lowered or errors.min() < -0.1 * size
        if lowered and len(sizes) >= len(offsets) and max(sizes) < 300 * min(sizes):
            return Match("Centred input is right, and on shifted data the error is eps times the squared mean.")
    return None


def _toward(example: Example, bits: int) -> Observation:
    """Scaled to lie this many bits from 1, on the side of 1 where it is now."""
    return example.changed(changes.scaled_to, bits if example.dataset.truth.exponent > 0 else -bits)


def _precision(example: Example) -> str:
    return example.trial.answer.allowances.precision


def _within_thresholds(example: Example) -> bool:
    """Whether the fault shows at a scale where nothing can overflow or underflow."""
    bits = _THRESHOLD_BITS[_precision(example)]
    return abs(example.dataset.truth.exponent) <= bits or example.persists(_toward(example, bits))


def _curing_scales(example: Example) -> tuple[int, int]:
    """On the other side of 1: as far as a threshold could reach, and half as far."""
    bits = _THRESHOLD_BITS[_precision(example)]
    return (-bits, -bits // 2) if example.dataset.truth.exponent > bits // 4 else (bits, bits // 2)


def _stays_wrong_further_out(cure: int, example: Example) -> bool:
    """A threshold is crossed once. A fault of decimal digits comes and goes with the scale, most plainly at k = 2."""
    if not example.is_cheap(example.traits):
        return True
    exponent = example.dataset.truth.exponent
    two = like(example)._replace(k=min(2, example.traits.side), dtype=example.dataset.truth.precision, storage="C")
    for dataset, k in ((example.dataset, example.trial.k), (generic(two), two.k)):
        ladder = (changes.scaled_to(dataset, exponent - cure * bits) for bits in range(_LADDER_BITS) if dataset)
        seen = (example.on(each, k) for each in ladder)
        if any(each.right for each in dropwhile(lambda each: not each.usage > _CLEARLY_WRONG, seen)):
            return False
    return True


def _spoils_few_components(example: Example) -> bool:
    """A constant acts on each value. A product of many values underflows where a product of three does not."""
    scale = round(-_curing_scales(example)[0] * math.log10(2))
    return example.trial.k <= PLAIN.k or not example.generic(like(example)._replace(k=PLAIN.k, scale=scale)).right


def absolute_threshold(cure: int, example: Example) -> Match | None:
    """A power of two changes no rounding. Underflow would fail too, but it has an overflow on the other side.

    `cure` is 1 for a threshold that larger data escapes, and -1 for one that smaller data does.
    """
    answer = example.seen.answer
    if not answer or answer.faults or not answer.truth.largest_entry or cure * _curing_scales(example)[0] < 0:
        return None
    cured = all(example.cured(example.changed(changes.scaled_to, bits)) for bits in _curing_scales(example))
    if not (cured and _within_thresholds(example) and _is_robust(example)):
        return None
    if not (_stays_wrong_further_out(cure, example) and _spoils_few_components(example)):
        return None
    # A fault that generic data shows at that scale too was only excused there, by a wider allowance.
    other = example.generic(like(example)._replace(scale=round(_curing_scales(example)[1] * math.log10(2))))
    if not example.persists(other) or other.error < example.seen.error / 100:
        return Match("The same data times a power of two is right, and no value overflows or underflows.")
    return None


def _could_be_a_threshold(cure: int, example: Example) -> bool:
    far = 8 * _THRESHOLD_BITS["float64"]  # columns of very different size need room to lift the smallest
    bits = _THRESHOLD_BITS[_precision(example)]
    scales = (x for x in (cure * bits, cure * bits // 2, 0, far) if cure * (x - example.dataset.truth.exponent) > 0)
    seen = (example.changed(changes.scaled_to, x) for x in scales)
    measured = example.seen.answer is not None and not example.seen.answer.faults  # a NaN or a crash has no size
    eased = any(each.right or (measured and each.usage < example.seen.usage / 100) for each in seen)
    # What float64 gets wrong too is no underflow of float32.
    in_double = example.traits.dtype == "float32" != example.trial.conventions.precision
    within = _within_thresholds(example) or (
        in_double and example.persists(example.changed(changes.as_type, "float64"))
    )
    # No scale helps constant data, where a floor or a ridge is all that is returned.
    return (example.traits.rank < 0 and measured) or (eased and within)


def _could_be_squares(example: Example) -> bool:
    inside = _SQUARE_BITS[_precision(example)][0]
    out_of_range = abs(example.dataset.truth.exponent) > min(inside, _THRESHOLD_BITS[_precision(example)])
    return out_of_range and example.cured(example.changed(changes.scaled_to, 0))


def squares_out_of_range(example: Example) -> Match | None:
    """It starts to fail just where a squared variance leaves the range."""
    exponent, (inside, outside) = example.dataset.truth.exponent, _SQUARE_BITS[_precision(example)]
    # In float32, the lower end of the range lies among the usual thresholds.
    if abs(exponent) < outside or (_precision(example) == "float32" and exponent < 0):
        return None
    if not example.trial.answer.allowances.variances_fit or not example.cured(_toward(example, inside)):
        return None
    if not example.persists(_toward(example, outside)):
        return None
    # A constant in the code would act at one end of the range alone.
    traits = like(example)._replace(dtype=example.dataset.truth.precision)
    scales = (round(bits * math.log10(2)) for bits in (inside // 2, outside, -outside - 8))
    within, *past = (example.generic(traits._replace(scale=scale)) for scale in scales)
    if all(within.error < each.error / 1000 for each in past):
        return Match("The same data is right while a squared variance fits its type, and wrong just past that.")
    return None


def _first_wrong_axis(example: Example) -> tuple[Answer, int] | None:
    answer = example.seen.answer
    if not answer or answer.axes is None or answer.approximate or example.finding.family != "decomposition":
        return None
    wrong = np.flatnonzero(decomposition.axis_usages(answer) > 1)
    return (answer, int(wrong[0])) if len(wrong) and answer.allowances.resolved[wrong[0]] else None


def _first_axis_of(example: Example, deviations: list[float], axes: Floats) -> Observation:
    """At k = 1, on a cloud with these leading deviations."""
    tail = deviations[-1] * 0.7 ** np.arange(1, axes.shape[1] - len(deviations) + 1)
    X = cloud(PLAIN.rows, 10 * np.append(deviations, tail), axes)
    return example.on(dataset_of(X.astype(example.dataset.truth.precision)), 1)


def _sine(seen: Observation) -> float:
    return float(seen.answer.sines[0]) if seen.answer and seen.answer.axes is not None else math.nan


def stuck_at_start(example: Example) -> Match | None:
    """The example hides an axis from a usual start. Generic data must do the same harm, when made to hide one."""
    if (found := _first_wrong_axis(example)) is None or example.traits.storage == "sparse":
        return None
    (answer, at), truth = found, found[0].truth
    missed = truth.axes[at]
    if answer.allowances.angles(answer.k)[at] > 0.01 or worst(np.abs(answer.unit_axes[: at + 1] @ missed)) > 0.1:
        return None  # it lies in a tie, or it was found in part
    deviations, anyhow = [1, 0.9, 0.1], orthonormal(PLAIN.columns, PLAIN.columns, 0)
    for (words, start), generic_start in zip(_starts(truth.centred).items(), _starts(anyhow[:1]).values(), strict=True):
        if abs(missed @ start) > 1e-6 * np.linalg.norm(start):
            continue
        hiding = np.linalg.qr(np.column_stack([generic_start, anyhow[:, 1:]]))[0][:, [1, 0, *range(2, PLAIN.columns)]]
        if (
            _sine(_first_axis_of(example, deviations, hiding))
            > 0.99
            > 0.1
            > _sine(_first_axis_of(example, deviations, anyhow))
        ):
            rotated = example.changed(changes.rotated).answer
            if rotated and rotated.axes is not None and rotated.sines[at] < 0.1 and _settles_ties(example, words):
                evidence = f"The missed axis is orthogonal to {words}, and is found once the cloud is rotated."
                return Match(f"{evidence} Where two variances tie, it returns the axis nearest to that vector.")
    return None


def _starts(centred: Floats) -> dict[str, Floats]:
    p, loudest = centred.shape[1], int(np.square(centred).sum(axis=0).argmax())
    return {words: start_vector(name, p) for name, words in _STARTS.items()} | {_LOUDEST: np.eye(1, p, loudest)[0]}


def _settles_ties(example: Example, words: str) -> bool:
    """No step of an iteration turns within a tie, so it ends where its start points. A direct method ends anywhere."""
    for seed in range(3):
        axes = orthonormal(PLAIN.columns, PLAIN.columns, seed)
        answer = _first_axis_of(example, [1, 1, 1, 0.3, 0.3, 0.3], axes).answer
        if answer is None or answer.axes is None:
            return False
        # Newton's method may end in the lower tie.
        start, found = (np.array([_starts(answer.truth.centred)[words], answer.unit_axes[0]]) @ axes).reshape(2, 2, 3)
        if not (np.abs((start * found).sum(axis=1)) > 0.99 * np.linalg.norm(start, axis=1)).any():
            return False
    return True


def _could_be_stuck(example: Example) -> bool:
    """One start reaches only one direction of a tie, wherever it points."""
    if example.finding.family != "decomposition" or is_past_the_rank(example.traits, example.finding):
        return False
    answer = example.seen.answer
    missed = answer is None or answer.axes is None or worst(answer.sines) > 0.5
    return missed and (example.traits.gap < -8 or example.cured(example.changed(changes.rotated)))


def not_converged(example: Example) -> Match | None:
    """An unfinished iterate is a blend with lower axes, and its value is the variance along it."""
    if (found := _first_wrong_axis(example)) is None or example.traits.gap < -8:
        return None  # in a tie, a start may lack a direction that no number of steps brings in
    answer, at = found
    own, ratio = abs(answer.cosines[at, at]), answer.allowances.variances[at + 1 : at + 2] / answer.expected[at]
    if own < 0.05 or worst(ratio) < 0.01 or not example.changed(changes.rotated).wrong:
        return None
    frames = [orthonormal(PLAIN.columns, PLAIN.columns, seed) for seed in range(2)]
    narrow = [_first_axis_of(example, [1, 1 - 2e-4, 0.5], axes) for axes in frames]
    sines, blend = [_sine(each) for each in narrow], narrow[0].answer
    # How far it gets depends on where its start lies. A slightly wrong covariance would spoil a wide gap too.
    if blend is None or not all(1e-6 < sine < 1 - 1e-8 for sine in sines) or math.isclose(*sines, rel_tol=1e-3):
        return None
    if blend.variances is not None and abs(blend.variances[0] - blend.captured[0]) > 0.2 * (
        blend.first - blend.captured[0]
    ):
        return None
    wide = _first_axis_of(example, [1, 1e-4], frames[0])
    if not narrow[0].wrong or not (wide.right or _sine(wide) < 1e-10) or not _eased_by_a_wider_gap(example, at):
        return None
    return Match("The axis is blended with a close neighbour. A narrow gap makes that worse, and a wide one cures it.")


def _eased_by_a_wider_gap(example: Example, at: int) -> bool:
    before, after = example.seen.answer, example.changed(changes.gap_widened, at).answer
    return bool(before and after and after.axes is not None and after.sines[at] < before.sines[at] / 10)


def _could_be_unconverged(example: Example) -> bool:
    if example.generic(PLAIN).wrong:
        return True
    found = _first_wrong_axis(example)
    close = example.traits.gap < 0 and not is_past_the_rank(example.traits, example.finding)
    return close or bool(found and _eased_by_a_wider_gap(example, found[1]))


def _could_be_squared(example: Example) -> bool:
    return not example.declaring(accuracy="covariance").seen.wrong


def squared_condition_number(example: Example) -> Match | None:
    answer = example.seen.answer
    if not answer or answer.allowances.accuracy != "svd" or not decomposition.shows_squaring(answer):
        return None
    if not _clears(example, accuracy="covariance") or _cured_by_centring(example):
        return None
    if any(_could_be_a_threshold(cure, example) for cure in (1, -1)):
        return None
    # Below eps times the first, the variances are noise: unlike a ridge or a floor, it differs from one to the next.
    # The data is centred, since an error in the mean would look the same.
    steep = like(example)._replace(condition=14, offset=TIE, k=min(max(example.traits.k, 6), example.traits.side))
    others = [other for seed in range(3) if (other := example.generic(steep, seed).answer)]
    eps = answer.allowances.eps
    errors = [
        _variance_errors(each)[each.expected < 1e-3 * eps * each.first] for each in others if each.variances is not None
    ]
    noise = np.abs(np.concatenate([[0.0], *errors])) / eps
    if noise.max() > max(1e-3, 1.5 * noise[noise > 1e-3].min(initial=math.inf)):
        return Match("The small variances are off by eps times the first, as they are when the covariance is formed.")
    return None


FORMULA_CAUSES = tuple(
    Cause(name, partial(by_formula, check, formula), partial(could_be_a_formula, check, formula))
    for check, formulas in FORMULAS.items()
    for name, formula in formulas.items()
)
# In the order in which they are tried.
CAUSES = (
    *FORMULA_CAUSES,
    Cause("single-precision", single_precision, _could_be_single),
    Cause("integer-arithmetic", integer_arithmetic, _cured_as_float),
    Cause("careless-mean", careless_mean, _needs_a_large_offset),
    Cause("centred-after-multiplying", centred_after_multiplying, _needs_a_large_offset),
    Cause("stuck-at-start", stuck_at_start, _could_be_stuck),
    *(Cause("absolute-threshold", partial(absolute_threshold, x), partial(_could_be_a_threshold, x)) for x in (1, -1)),
    Cause("not-converged", not_converged, _could_be_unconverged),
    Cause("squared-condition-number", squared_condition_number, _could_be_squared),
    Cause("squares-out-of-range", squares_out_of_range, _could_be_squares),
)
OF_THE_MEAN = {"not-centred", "wrong-centre", "careless-mean"}  # the returned mean may show these too
OF_VALUES_ALONE = {name for name, formula in FORMULAS["decomposition"].items() if formula in KEEP_THE_AXES}


def cause_of(example: Example, causes: Iterable[Cause] = CAUSES) -> tuple[Cause, Match] | None:
    if example.finding.family in _NOT_NUMERICAL or not example.seen.wrong:
        return None
    found = next(((cause, match) for cause in causes if (match := cause.confirm(example))), None)
    # A fault that comes and goes by itself is cured now and then by any change.
    return found if found and all(example.refits()) else None


def kept_between_calls(example: Example, restart: Callable[[], bool]) -> Match | None:
    """Other data of the same shape, fitted first, must turn a right answer wrong. Twice, as a fault may be random."""
    # A new process is slow to start, so there must be a sign: the fault is gone, or an output ignores the data.
    one, other_fit = (example.generic(like(example), seed).answer for seed in (0, 1))
    names = [
        x for x in ("components", "variances", "mean") if one and other_fit and x in one.raw and x in other_fit.raw
    ]
    ignored = one and other_fit and any(np.array_equal(one.raw[x], other_fit.raw[x]) for x in names)
    if example.seen.wrong and not ignored:
        return None
    for seed in range(2):
        if not restart() or not all(example.on(example.dataset).right for _ in range(3)):
            return None
        other = generic(like(example), seed)
        if not (restart() and example.on(other).right and all(example.on(example.dataset).wrong for _ in range(3))):
            return None
    return Match("It is right in a new process, and wrong in one that has first fitted other data of that shape.")
