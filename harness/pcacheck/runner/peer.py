"""The comparison with scikit-learn's full SVD. It informs, and never decides."""

from __future__ import annotations

import math
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, NamedTuple

import numpy as np

from ..cases.matrix import Case, is_sparse
from ..checks.verdict import correct_digits
from ..errors import InputError
from ..model.answer import Answer
from ..model.dataset import standardized_or_zero
from ..model.outcomes import worst
from ..model.records import Peer, Result
from ..model.truth import Floats, Truth
from ..solvers import registry
from ..solvers.connection import Connection
from ..solvers.declaration import Conventions
from ..solvers.process import Supervisor
from ..solvers.protocol import Failure, Reply

_CONVENTIONS = Conventions(accuracy="svd")


class Numbers(NamedTuple):
    """What the comparison needs of an answer, in the truth's units."""

    axes: Floats | None
    variances: Floats | None
    ratios: Floats | None

    @staticmethod
    def of(answer: Answer) -> Numbers:
        return Numbers(None if answer.axes is None else answer.unit_axes, answer.variances, answer.ratios)


class PeerFits:
    """scikit-learn runs as any solver does, so that nothing it does can end the run, and beside the others."""

    def __init__(self, supervisor: Supervisor, timeout: float) -> None:
        self._supervisor, self._timeout = supervisor, timeout
        # Importing it takes longer than all its fits, so a copy that is loaded already is used.
        self._in_process = "sklearn.decomposition" in sys.modules
        self._thread = ThreadPoolExecutor(1)
        self._connection: Connection | Failure | None = None
        self._replies: dict[tuple[Case, bool], Future[Reply]] = {}
        self._answers: dict[tuple[Truth, int], tuple[Answer, tuple[float | None, float | None]]] = {}

    def start(self) -> None:
        if not self._in_process:
            self._thread.submit(self._connect)

    def prepare(self, case: Case, conventions: Conventions) -> Future[Reply] | None:
        """Starts the fit with all components, of which any k is the beginning."""
        if conventions.decomposes == "raw" or case.weights is not None or is_sparse(case.X):
            return None
        key = (case, conventions.standardizes)
        if key not in self._replies and self._in_process:
            self._replies[key] = Future()
            self._replies[key].set_result(self._fit(*key))
        elif key not in self._replies:
            self._replies[key] = self._thread.submit(self._fit, *key)
        return self._replies[key]

    def compare(self, case: Case, conventions: Conventions, truth: Truth, result: Result, own: Numbers) -> Peer:
        if (future := self.prepare(case, conventions)) is None:
            return Peer(remark="its full SVD takes only dense data without weights, and centres it")
        if failure := (reply := future.result()).failure:
            return Peer(remark=f"it gave no answer: {failure.message}")
        k = next((len(values) for values in own if values is not None), result.k)
        if not k:
            return Peer(remark="there is no component to compare")
        with np.errstate(all="ignore"):
            if (truth, k) not in self._answers:
                kept = {name: values[:k] for name, values in reply.outputs.items()}
                answer = Answer(truth, k, Reply(kept), _CONVENTIONS)
                self._answers[truth, k] = answer, correct_digits(answer)
            return _compared(result, own, *self._answers[truth, k])

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if isinstance(self._connection, Connection):
            self._connection.close()

    def _connect(self) -> Connection | Failure:
        if self._connection is None:
            solver = registry.defaults()["sklearn-full"]
            own = solver if self._in_process else solver.declaring(interpreter=sys.executable)
            try:
                self._connection = Connection(own, self._supervisor, self._timeout, self._in_process)
            except InputError as error:
                self._connection = Failure("death", str(error).partition("\n")[0])
        return self._connection

    def _fit(self, case: Case, standardized: bool) -> Reply:
        if isinstance(connection := self._connect(), Failure):
            return Reply(failure=connection)
        X = standardized_or_zero(case.X) if standardized else case.X
        largest = max(abs(float(X.max())), abs(float(X.min())))
        if (
            X.dtype.kind == "f" and 4 * len(X) * largest > np.finfo(X.dtype).max
        ):  # LAPACK may not return from infinities
            return Reply(failure=Failure("refused", "the data is out of range"))
        connection.expect(X)
        reply = connection.call("new", k=case.ks[-1], seed=0, whiten=False, options={"svd_solver": "full"})
        reply = reply if reply.failure else connection.call("fit", X)
        outputs: dict[str, Floats] = {
            name: reply.outputs[name] for name in ("components", "variances", "ratios") if name in reply.outputs
        }
        return Reply(outputs, failure=reply.failure)


def _compared(result: Result, own: Numbers, peer: Answer, digits: tuple[float | None, float | None]) -> Peer:
    angle = variances = ratios = remark = None
    if own.axes is not None and peer.axes is not None:
        angle, edge = _largest_angle(own.axes, peer.axes), (peer.k - 1, peer.k)
        if peer.k < len(peer.allowances.variances) and peer.allowances.gaps[edge] <= 100 * peer.allowances.B[edge]:
            remark = "k cuts through a tie, so any angle is right"
    if own.variances is not None and peer.variances is not None:
        variances = worst(np.abs(own.variances - peer.variances)) / peer.first
    if own.ratios is not None and peer.ratios is not None:
        ratios = worst(np.abs(own.ratios - peer.ratios))
    theirs = digits[1] if (own.variances is None and own.ratios is None) or digits[0] is None else digits[0]
    closer: Literal["solver", "peer", "tie"] | None = None
    if result.digits is not None and theirs is not None:
        lead = round(result.digits - theirs, 1)
        closer = "tie" if abs(lead) < 1 else "solver" if lead > 0 else "peer"
    differences = {"angle": angle, "variance_difference": variances, "ratio_difference": ratios}
    brief = {name: float(f"{value:.3g}") for name, value in differences.items() if value is not None}
    return Peer.model_validate(brief | {"digits": theirs, "closer": closer, "remark": remark})


def _largest_angle(axes: Floats, orthonormal: Floats) -> float:
    """Between the two spans. Eigenvalues of small Gram matrices cost far less than SVDs of the axes."""
    squares, vectors = np.linalg.eigh(axes @ axes.T)
    kept = squares > 1e-12
    basis = (vectors[:, kept] / np.sqrt(squares[kept])).T @ axes
    outside = orthonormal - orthonormal @ basis.T @ basis
    return math.degrees(math.asin(min(math.sqrt(abs(np.linalg.eigvalsh(outside @ outside.T)[-1])), 1.0)))
