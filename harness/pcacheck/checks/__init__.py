"""One file for each check. A check makes its calls through a Trial, judges them, and says how to show a failure."""

from __future__ import annotations

from collections.abc import Iterable

from .bad_input import check_bad_input
from .batches import check_batches
from .changed_row import check_changed_row
from .check import Check
from .decomposition import check_decomposition
from .determinism import check_determinism
from .earlier_results import check_earlier_results
from .execution import check_execution
from .fit_transform import check_fit_transform, check_fit_transform_signs
from .fraction import check_fraction
from .input_kept import check_input_kept
from .mean import check_mean
from .minka import check_minka
from .model_kept import check_model_kept
from .noise_variance import check_noise_variance
from .probabilistic import check_probabilistic
from .quality import check_quality
from .ratios import check_ratios
from .reconstruction import check_reconstruction, check_round_trip
from .reuse import check_reuse
from .row_order import check_row_order
from .scores import check_distant_rows, check_scores
from .sequences import check_sequences
from .sign import check_sign
from .singular_values import check_singular_values
from .sketch import check_sketch
from .state import check_state
from .storage import check_input_forms, check_layout, check_sparse, check_sparse_forms
from .threads import check_threads
from .weights import check_weights
from .whitening import check_finite_whitening, check_whitened_axes, check_whitening

# In the order in which they run. Those that use the plain fit come first, so that it is made once.
CHECKS: dict[str, Check] = {
    each.id: each
    for each in (
        *(check_execution, check_decomposition, check_ratios, check_mean, check_singular_values),
        *(check_noise_variance, check_sign, check_sketch, check_scores, check_reconstruction, check_round_trip),
        *(check_model_kept, check_whitening, check_finite_whitening, check_whitened_axes),
        *(check_distant_rows, check_probabilistic, check_quality),
        *(check_determinism, check_row_order, check_layout, check_input_forms, check_sparse, check_sparse_forms),
        *(check_threads, check_state, check_fit_transform, check_fit_transform_signs, check_fraction, check_minka),
        *(check_batches, check_sequences, check_reuse, check_changed_row, check_earlier_results),
        *(check_weights, check_bad_input),
        check_input_kept,  # looks at the calls of all the others
    )
}


def followers(failed: Iterable[str]) -> set[str]:
    """The checks that fail as a matter of course once these have."""
    roots = set(failed)
    return {each.id for each in CHECKS.values() if roots.intersection(each.follows)}


def check_of(claim: str) -> str:
    """A claim's id is that of its check, and then a dot and its part where the check has several."""
    return claim.partition(".")[0]
