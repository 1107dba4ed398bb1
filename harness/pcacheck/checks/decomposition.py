"""The axes and their variances. The claims are kept apart, so that one known fault hides no other from the gate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..model.answer import Answer
from ..model.outcomes import Broken, Claim, Held, NotJudged, Outcome, Quantity, broken, note, python, worst
from ..model.truth import Floats
from ..model.wording import angle, contrast, digits_for, percent, vector
from ..text import listed, number
from .check import output_check
from .readings import value_claim

_SAME_AXIS = 0.99  # a cosine from which two axes are called the same
_VISIBLE_SINE = 0.01
_OF_VALUES = ("form", "variances", "leading", "order")


@output_check("decomposition", follows=())
def check_decomposition(answer: Answer) -> Iterator[Outcome]:
    """The variances and the axes may have a precision each."""
    by_value = answer.reading(answer.variances_from)
    by_axis = answer.reading("components" if "components" in answer.raw else "scores")
    if by_value is by_axis or answer.variances is None or not answer.raw.keys() & {"components", "scores"}:
        yield from _judged(by_axis if answer.variances is None else by_value)
        return
    for read, dropped in ((by_value, {"components"}), (by_axis, {"variances", "singular_values"})):
        outputs = {name: values for name, values in answer.reply.outputs.items() if name not in dropped}
        reply = replace(answer.reply, outputs=outputs)
        alone = Answer(answer.truth, answer.asked, reply, answer.conventions, answer.plan, read.allowances)
        for each in _judged(alone) if read.allowances.data_fits else ():
            part = getattr(each, "part", "")
            # Variances and axes share the claim `form`. The second pass yields it only if it is broken.
            if (part == "form" and isinstance(each, Broken)) or (part in _OF_VALUES) == (read is by_value):
                yield each


def _judged(answer: Answer) -> Iterator[Outcome]:
    usages = _usages(answer)
    sources = ["components", "variances", *([answer.variances_from] if answer.variances is None else [])]
    fault = next((answer.faults[name] for name in sources if name in answer.faults), None)
    if not usages and not fault:
        yield NotJudged("it returns neither components nor variances")
        return
    yield fault._replace(part="form") if fault else Held(0.0, "form")
    usage = max(usages.values(), default=0.0)
    defect = fault or (_most_specific(answer, usage) if usage > 1 else None)
    for part, own in usages.items():
        yield defect._replace(usage=own, part=part) if defect and own > 1 else Held(own, part)
    if answer.variances is None:
        yield NotJudged("it returns no variances that can be judged", "variances")
    if answer.axes is None and answer.scores is None:
        yield NotJudged("it returns no components that can be judged", "axes")
    if not defect:
        yield from _notes(answer)


def _usages(answer: Answer) -> dict[str, float]:
    """
    axes: each is a true axis.               variances: each is a true variance.
    subspace: they span the leading one.     leading: they are the k largest.
    axis-order: each true one is in place.   order: they are in order.
    orthonormal: |W W' - I| is small.
    """
    usages, k = {}, answer.k
    if answer.variances is not None:
        values, order = worst(value_usages(answer)), worst(order_usages(answer))
        usages = {"variances": values, "leading": values, "order": order}
        if values > 1 and not answer.approximate:
            true, allowed = answer.allowances.variances, answer.allowances.variance
            nearest = (np.abs(answer.variances - true[:, None]) / allowed[:, None]).min(axis=0)
            leading = worst(np.abs(np.sort(answer.variances)[::-1] - answer.expected) / answer.variance_allowed)
            usages = {"variances": worst(np.minimum(nearest, value_usages(answer))), "leading": leading}
            usages["order"] = max(order, values if leading <= 1 else 0.0)
    if answer.axes is None:
        return usages | ({"axes": worst(axis_usages(answer))} if answer.scores is not None else {})
    own = axis_usages(answer)
    usages |= dict.fromkeys(("axes", "subspace", "axis-order"), worst(own))
    if worst(own) > 1 and not answer.approximate:
        true_axis = np.minimum(own, leanings(answer, np.abs(answer.cosines).argmax(axis=0)).max(axis=0))
        outside = np.abs(answer.cosines[k:]) * answer.allowances.gaps[k:, [k - 1]] / answer.allowances.B[k:, :k]
        usages |= {"axes": worst(true_axis), "subspace": worst(outside), "axis-order": worst(own[true_axis <= 1])}
    return usages | {"orthonormal": worst(basis_errors(answer)) / answer.allowances.orthonormal}


def value_usages(answer: Answer) -> Floats:
    """|returned_i - l_i| <= B[i,i]; if approximate, f l_i - B[i,i] <= returned_i <= min(l_i, q_i) + B[i,i]."""
    if answer.variances is None:
        return np.zeros(answer.k)
    if not answer.approximate:
        return np.asarray(np.abs(answer.variances - answer.expected) / answer.variance_allowed)
    ceiling = answer.expected if answer.axes is None else np.minimum(answer.expected, answer.captured)
    too_high = (answer.variances - ceiling) / answer.variance_allowed
    return np.asarray(np.maximum(too_high, _shortfall(answer, answer.variances)))


def axis_usages(answer: Answer) -> Floats:
    """|v_j . w_i| |l_j - l_i| <= B[j,i] for every j; if approximate, q_i >= f l_i - B[i,i], for the least share f."""
    if answer.axes is None:
        return np.zeros(answer.k) if answer.scores is None or answer.approximate else _score_axis_usages(answer)
    if answer.approximate:
        return _shortfall(answer, answer.captured)
    return np.asarray(leanings(answer, slice(answer.k)).max(axis=0))


def order_usages(answer: Answer) -> Floats:
    """returned_(i+1) - returned_i <= B[i,i] + B[i+1,i+1]."""
    if answer.variances is None or (answer.approximate and answer.variances_from == "scores"):
        return np.zeros(0)  # an approximate solver sorts by its own estimates, which the scores do not show
    values, allowed = answer.variances, answer.variance_allowed
    return np.asarray((values[1:] - values[:-1]) / (allowed[1:] + allowed[:-1]))


def basis_errors(answer: Answer) -> Floats:
    return np.zeros((1, 1)) if answer.axes is None else np.abs(answer.axes @ answer.axes.T - np.eye(answer.k))


def leanings(answer: Answer, places: NDArray[np.int_] | slice) -> Floats:
    """[j, i]: how far axis i, taken for the true component places[i], leans toward j, over its allowance."""
    return np.asarray(np.abs(answer.cosines) * answer.allowances.gaps[:, places] / answer.allowances.B[:, places])


def true_places(answer: Answer) -> list[int] | None:
    """For each returned axis, the true component that it is; None if one of them is none."""
    if answer.axes is None:
        return None
    own = np.arange(answer.k)
    places = np.where(leanings(answer, own).max(axis=0) <= 1, own, np.abs(answer.cosines).argmax(axis=0))
    plainly = (places != own) & (np.abs(answer.cosines[places, own]) > 0.9999)
    return places.tolist() if ((leanings(answer, places).max(axis=0) <= 1) | plainly).all() else None


def value_places(answer: Answer) -> list[int] | None:
    """For each returned variance, a true component that has it, each used once; None if there is no such match."""
    if answer.variances is None:
        return None
    true, allowed = answer.truth.variances, answer.allowances.variance
    in_place = np.abs(answer.variances - answer.expected) <= answer.variance_allowed
    places, free = list(range(answer.k)), np.ones(len(true), dtype=bool)
    free[np.flatnonzero(in_place)] = False
    for index in np.flatnonzero(~in_place):
        distances = np.where(free, np.abs(true - answer.variances[index]), np.inf)
        places[index] = place = int(distances.argmin())
        if distances[place] > max(allowed[place], 1e-6 * min(true[place], abs(true[place] - true[index]))):
            return None
        free[place] = False
    return places


def shows_squaring(answer: Answer) -> bool:
    """Errors beyond an SVD's, of size eps l_1, in values that were computed and not just cut off to zero."""
    if answer.variances is None:
        return False
    errors, allowances = np.abs(answer.variances - answer.expected), answer.allowances
    lost = (errors > answer.allowances_as("svd").variance[: answer.k]) & (answer.variances != 0)
    return bool(lost.any() and 1e-4 * allowances.eps < errors[lost].max() / answer.first < allowances.rounding)


def _shortfall(answer: Answer, kept: Floats) -> Floats:
    """What is lost over what is kept, scaled to pass 1 at the least share."""
    kept, odds = kept + answer.variance_allowed, answer.least_shares / (1 - answer.least_shares)
    return np.asarray(odds * np.maximum(answer.expected - kept, 0) / np.maximum(kept, 1e-300))


def _score_axis_usages(answer: Answer) -> Floats:
    """Right scores are uncorrelated eigenvectors of X X' / (n - 1), so they can be judged without their axes."""
    truth, allowances, noise, k = answer.truth, answer.allowances, answer.score_noise, answer.k
    scores, s, B = answer.centred_scores, truth.deviations[:k], allowances.B[:, :k]
    residual = truth.project(truth.combine(scores).T) / (truth.n - 1) - scores * answer.expected
    allowed = np.linalg.norm(np.sqrt(allowances.variances)[:, None] * B, axis=0) + 2 * answer.first * noise
    between = np.abs(scores.T @ scores) / (truth.n - 1) * (1 - np.eye(k))
    slack = 2 * B[:k] + np.outer(noise, s) + np.outer(s, noise) + np.outer(noise, noise)
    slack += allowances.orthonormal * np.outer(s, s)
    return np.asarray(np.maximum(truth.spread(residual) / allowed, np.triu(between / slack).max(axis=0)))


def _most_specific(answer: Answer, usage: float) -> Broken:
    """One finding for all the broken claims, so that one fault is told once."""
    values, axes, basis = value_usages(answer), axis_usages(answer), basis_errors(answer)
    bad_values, bad_axes, bad_basis = worst(values), worst(axes), worst(basis) / answer.allowances.orthonormal
    if bad_values > 1 or (bad_axes <= 1 and bad_basis <= 1):
        claim = variance_claim(answer)
    else:
        claim = axis_claim(answer) if bad_axes > 1 else _gram_claim(answer)
    if found := _repeated(answer, usage, claim) or _misplaced(answer, usage, claim):
        return found
    # Axes that are far off are seldom orthogonal either; then that is the lesser symptom.
    if bad_basis > 1 and (bad_axes <= 1 or worst(basis) > 0.1 * worst(answer.sines)):
        return _not_orthonormal(answer, usage, basis)
    if bad_axes > max(bad_values, 1):
        return _wrong_axis(answer, usage, claim, int(np.nan_to_num(axes, nan=np.inf).argmax()))
    assert answer.variances is not None
    at = int(values.argmax() if bad_values > 1 else order_usages(answer).argmax() + 1)
    kind = "wrong-variance" if bad_values > 1 else "wrong-order"
    if kind == "wrong-variance" and answer.variances[at] < 0 and not answer.allowances.resolved[at]:
        kind = "negative-variance"
    error = np.abs(answer.variances - answer.expected).max() / answer.first
    message = variance_contrast(answer, at)
    if answer.approximate and 0 <= answer.variances[at] < answer.least_shares[at] * answer.expected[at]:
        message += f" An approximate fit must return at least {percent(answer.least_shares[at])} of it."
    return broken(kind, message, claim, usage, error, components=[at + 1])


def variance_contrast(answer: Answer, at: int) -> str:
    assert answer.variances is not None
    expected, returned = answer.expected / answer.value_factor, answer.variances / answer.value_factor
    return contrast("variance", expected, returned, at, 2 * answer.truth.exponent)


def variance_claim(answer: Answer, allowed: Floats | None = None) -> Claim:
    expected, allowed = answer.expected, answer.variance_allowed if allowed is None else allowed
    if answer.approximate and allowed is answer.variance_allowed:
        if worst(order_usages(answer)) > 1:
            return Claim(answer.plan, python("np.diff(variances).clip(0)"), np.zeros(answer.k - 1))
        ceiling = expected if answer.axes is None else np.minimum(expected, answer.captured)
        floor = answer.least_shares * expected
        expected, allowed = (ceiling + floor) / 2, np.abs(ceiling - floor) / 2 + allowed
    claim = value_claim(answer, answer.variances_from, expected, allowed)
    if answer.variances_from != "scores":
        return claim
    ddof = answer.conventions.ddof
    raw = answer.conventions.decomposes == "raw"
    source = f"np.square(scores).sum(axis=0) / (len(scores) - {ddof})" if raw else f"scores.var(axis=0, ddof={ddof})"
    return replace(claim, quantity=python(source))


def axis_claim(answer: Answer) -> Claim:
    truth, allowances, at = (
        answer.truth,
        answer.allowances,
        int(np.nan_to_num(axis_usages(answer), nan=np.inf).argmax()),
    )
    if answer.axes is None:
        true = truth.unscaled(np.abs(truth.project(truth.axes[[at]])))
        tolerance = answer.score_tolerance(answer.score_noise + allowances.factored_scores(answer.k))
        row = int(np.abs(np.abs(answer.raw["scores"][:, at]) - true[:, 0]).argmax())
        portable = Claim(answer.plan, Quantity("magnitude", "scores", at=(row, at)), true[row, 0], tolerance)
        return Claim(answer.plan, python(f"np.abs(scores[:, [{at}]])"), true, tolerance, portable=portable)
    if answer.approximate:
        return captured_claim(answer, at, answer.expected[at] * (1 - answer.least_shares[at]))
    tolerance = allowances.angles(answer.k)[at] * np.sqrt(len(allowances.variances)) + allowances.orthonormal
    if tolerance < answer.sines[at] / (4 * np.sqrt(truth.p)):
        return Claim(answer.plan, Quantity("axis", "components", at), truth.axes[at], tolerance)
    other = int(leanings(answer, slice(answer.k))[:, at].argmax())
    outside = answer.unit_axes[at] - answer.cosines[: len(truth.axes), at] @ truth.axes
    direction = truth.axes[other] if other < len(truth.axes) else outside / np.linalg.norm(outside)
    allowed = allowances.B[other, at] / allowances.gaps[other, at]
    return Claim(answer.plan, Quantity("along", "components", at, direction), np.zeros(1), allowed)


def captured_claim(answer: Answer, at: int, allowed: float) -> Claim:
    """That the variance of the data along one axis is that of the true one."""
    quantity = python(f"np.square({answer.centred_source('X')} @ components[{at}]).sum() / (len(X) - 1)")
    return Claim(answer.plan, quantity, *(float(answer.truth.unscaled(x, 2)) for x in (answer.expected[at], allowed)))


def _gram_claim(answer: Answer) -> Claim:
    return Claim(answer.plan, Quantity("gram", "components"), np.eye(answer.k), answer.allowances.orthonormal)


def _repeated(answer: Answer, usage: float, claim: Claim) -> Broken | None:
    if answer.axes is not None:
        directions, claim = answer.unit_axes, _gram_claim(answer)
    elif answer.scores is not None:
        real = answer.truth.spread(answer.scores) ** 2 > answer.variance_allowed  # noise may be parallel to anything
        directions = (answer.scores * real / np.maximum(np.linalg.norm(answer.scores, axis=0), 1e-300)).T
    else:
        return None
    cosines = np.triu(np.abs(directions @ directions.T), 1)
    if not len(pairs := np.argwhere(cosines > _SAME_AXIS)):
        return None
    first, second = (int(index) for index in pairs[0])
    apart = float(np.sqrt(max(1 - cosines[first, second] ** 2, 0)))
    how = "the same axis" if apart < 1e-4 else f"only {angle(apart)} apart"
    message = f"Components {first + 1} and {second + 1} are {how}"
    message += f", {vector(answer.axes[first])}." if answer.axes is not None and apart < 1e-4 else "."
    if answer.variances is not None and value_usages(answer)[second] > 1:
        message += " " + variance_contrast(answer, second)
    return broken("repeated-component", message, claim, usage, components=[first + 1, second + 1])


def _misplaced(answer: Answer, usage: float, claim: Claim) -> Broken | None:
    """Every axis and variance is a true one, but not all stand in their places."""
    by_axis, by_value, own = true_places(answer), value_places(answer), list(range(answer.k))
    right_values, right_axes = worst(value_usages(answer)) <= 1, worst(axis_usages(answer)) <= 1
    skewed = worst(basis_errors(answer)) > 1e3 * answer.allowances.orthonormal
    if (answer.axes is not None and (by_axis is None or skewed)) or (answer.variances is not None and not by_value):
        return None
    places = by_axis if by_axis and by_axis != own else by_value
    if not places or places == own or (places is by_value and right_values):
        return None
    # A variance that underflowed to zero would match a true zero by chance.
    if places is by_value and sorted(places) != own and not answer.allowances.resolved[places].all():
        return None
    moved = [index for index in own if places[index] != index]
    at, truth, true = moved[0], answer.truth, answer.allowances.variances
    digits = digits_for(answer.expected[at], true[places[at]])
    wanted, found = (number(x, digits) for x in truth.shown_variances(true[[at, places[at]]]))
    what = "Variance" if answer.axes is not None and right_axes else "Component"
    what = "Axis" if right_values else what
    along = f" along {vector(answer.axes[at])}" if answer.axes is not None and what != "Variance" else ""
    true_name = f"the true {what.lower()} {places[at] + 1}" if places[at] < len(truth.variances) else "a minor axis"
    message = f"{what} {at + 1} is {true_name}: variance {found}{along}, where {wanted} was expected."
    if len(moved) > 1:
        message += f" Places {listed(index + 1 for index in moved)} are affected."
    error = np.abs(true[places] - answer.expected).max() / answer.first
    return broken("wrong-order", message, claim, usage, error, components=[index + 1 for index in moved])


def _not_orthonormal(answer: Answer, usage: float, basis: Floats) -> Broken:
    assert answer.axes is not None
    i, j = sorted(int(index) for index in np.unravel_index(np.nan_to_num(basis, nan=np.inf).argmax(), basis.shape))
    if i == j:
        length = float(np.hypot.reduce(np.abs(answer.axes[i])))
        message = f"Axis {i + 1} should have length 1; it has {number(length, digits_for(1, length))}."
    else:
        message = f"Axes {i + 1} and {j + 1} should be orthogonal; their dot product is {number(basis[i, j], 3)}."
    return broken(
        "not-orthonormal", message, _gram_claim(answer), usage, worst(basis), components=sorted({i + 1, j + 1})
    )


def _wrong_axis(answer: Answer, usage: float, claim: Claim, at: int) -> Broken:
    allowances = answer.allowances
    if answer.axes is None:
        message = f"The scores of component {at + 1} are not those of a true axis with that variance."
        error = usage * allowances.B[0, at] / answer.first
        return broken("wrong-subspace", message, claim, usage, error, components=[at + 1])
    sine, true = float(answer.sines[at]), answer.truth.axes[at]
    message = f"Axis {at + 1} is {angle(sine)} from the true one"
    if answer.approximate:
        kept, least = percent(answer.captured[at] / answer.expected[at]), percent(answer.least_shares[at])
        message += f" and keeps {kept} of its variance, where it must keep {least}"
    elif sine > 1e-3 and allowances.angles(answer.k)[at] < 0.1:
        aligned = true * np.copysign(1, true @ answer.axes[at])
        message += f": expected {vector(aligned)}, returned {vector(answer.axes[at])}"
    message += "."
    if worst(values := value_usages(answer)) > 1:
        message += " " + variance_contrast(answer, int(values.argmax()))
    error = worst(np.abs(answer.cosines) * allowances.gaps[:, : answer.k]) / answer.first
    return broken("wrong-subspace", message, claim, usage, error, components=[at + 1])


def _notes(answer: Answer) -> Iterator[Outcome]:
    if answer.variances is not None and (lowest := answer.variances.min()) < 0:
        (value,) = answer.truth.shown_variances(lowest[None])
        message = f"A variance is {number(value)}: within rounding of zero, but its square root is NaN."
        yield note("negative-variance", message)
    if answer.approximate and answer.axes is not None and worst(answer.sines) >= _VISIBLE_SINE:
        at = int(answer.sines.argmax())
        kept = percent(min(answer.captured[at] / (answer.expected[at] or 1), 1))
        message = f"Axis {at + 1} is {angle(answer.sines[at])} from the true one, and keeps {kept} of its variance."
        kind = "approximation" if answer.conventions.accuracy == "approximate" else "silent-approximation"
        yield note(kind, message, error=worst(answer.sines), components=[at + 1])
    if answer.allowances.accuracy == "covariance" and answer.variances_from == "variances" and shows_squaring(answer):
        assert answer.variances is not None
        real = answer.allowances_as("svd").resolved[: answer.k]
        errors = np.where(real, np.abs(answer.variances / answer.expected - 1), 0)
        if worst(errors) > np.sqrt(answer.allowances.eps):
            message = f"{variance_contrast(answer, int(errors.argmax()))} That is within covariance accuracy; "
            yield note("lost-digits", message + "an SVD keeps these digits.", error=min(worst(errors), 1))
