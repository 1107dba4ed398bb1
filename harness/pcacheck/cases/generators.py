"""Matrices made from a few parameters. To add one, subclass `Generator` and list it in `AnyGenerator`."""

from __future__ import annotations

import math
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

import exactpca
import numpy as np
from pydantic import Field, model_validator

from ..documents import Many, Strict, mistake
from ..limits import MATRIX_SHORT_SIDE
from .portable import Floats, Stream, orthonormal_rows, power, product

Size = Annotated[int, Field(ge=1)]
Start = Literal["ones", "first", "last", "alternating", "ramp"]

_NULL_AXES = 8  # listed past a planted rank, so that a k just past it can be judged


def start_vector(name: str, p: int) -> Floats:
    """The fixed vectors that iterations usually start from."""
    index = np.arange(p)
    vectors = {
        "ones": index >= 0,
        "first": index == 0,
        "last": index == p - 1,
        "alternating": 1 - 2 * (index % 2),
        "ramp": index + 1,
    }
    return np.asarray(vectors[name], dtype=np.float64)


class Generator(Strict):
    def shape(self) -> tuple[int, int]:
        raise NotImplementedError

    def build(self) -> Any:
        """A float64 array, or a SciPy CSR matrix."""
        raise NotImplementedError

    def reference(self, X: Any) -> exactpca.Bounded | None:
        """The proved PCA of X, where knowing how X was made gives it without an eigensolve.

        X is the case's final matrix. Nothing about it is taken on trust. The answer may list only leading components.
        """
        return None


class _Shaped(Generator):
    n: Size
    p: Size

    def shape(self) -> tuple[int, int]:
        return self.n, self.p


class _Square(Generator):
    p: Size

    def shape(self) -> tuple[int, int]:
        return self.p, self.p


class _Random(_Shaped):
    seed: int = Field(default=0, ge=0, lt=2**32)


class _WithDeviations(_Random):
    """The first six modes are those of LAPACK's xLATMS."""

    mode: Literal[
        "one-large", "one-small", "geometric", "arithmetic", "log-uniform", "random", "flat", "halves", "pairs", "power"
    ] = "geometric"
    condition: float = Field(default=10.0, ge=1)
    gap: float = Field(default=0.0, ge=0, lt=1, description="Relative distance inside each of mode `pairs`' pairs.")
    exponent: float = Field(default=0.5, ge=0, le=100, description="In mode `power`, deviation i is i**-exponent.")
    deviations: Many[Annotated[float, Field(ge=0)]] | None = Field(default=None, min_length=1)
    rank: Size | None = None
    floor: float = Field(default=0.0, ge=0, description="The deviation along all the other axes.")

    @property
    def _most(self) -> int:
        return min(self.n - 1, self.p)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if max(self.rank or 1, len(self.deviations or ())) > self._most:
            key = "deviations" if self.deviations else "rank"
            raise mistake(key, f"centred {self.n} x {self.p} data has rank {self._most} at most. Raise n or p.")
        return self

    def _deviations(self, stream: Stream) -> list[float]:
        sizes = list(self.deviations or self._sizes(self.rank or self._most, stream))
        return sizes + [self.floor] * (self._most - len(sizes)) if self.floor else sizes

    def _sizes(self, count: int, stream: Stream) -> list[float]:
        last, small = max(count - 1, 1), 1 / self.condition
        draws = sorted(stream.uniform(count).tolist())
        size = {
            "one-large": lambda i: small if i else 1.0,
            "one-small": lambda i: small if i == last else 1.0,
            "geometric": lambda i: power(small, i / last),
            "arithmetic": lambda i: small + (1 - small) * (last - i) / last,
            "log-uniform": lambda i: power(small, draws[i]),
            "random": lambda i: 1 - draws[i],
            "flat": lambda i: 1.0,
            "halves": lambda i: 1.0 if 2 * i < count else small,
            "pairs": lambda i: power(small, (i - i % 2) / last) * (1 - self.gap * (i % 2)),
            "power": lambda i: power(i + 1, -self.exponent),
        }[self.mode]
        return [size(index) for index in range(count)]  # type: ignore[no-untyped-call]


class Spectrum(_WithDeviations):
    """Centred data with chosen deviations along random axes."""

    name: Literal["spectrum"]
    orthogonal_to: Start | None = Field(default=None, description="The first axis is orthogonal to this vector.")

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.orthogonal_to and self.p < 2:
            raise mistake("orthogonal_to", "'orthogonal_to' needs two columns or more.")
        return self

    def build(self) -> Floats:
        stream = Stream(self.seed)
        sizes = np.array(self._deviations(stream))
        scores = orthonormal_rows(np.vstack([np.ones(self.n), stream.bell(len(sizes), self.n)]))[1:]
        axes = stream.bell(len(sizes), self.p)
        if self.orthogonal_to:
            axes[0] = orthonormal_rows(np.vstack([start_vector(self.orthogonal_to, self.p), axes[0]]))[1]
        return product(scores.T * (sizes * math.sqrt(self.n - 1)), orthonormal_rows(axes))


class Planted(_WithDeviations):
    """Like `spectrum`, for large sizes: quick to make, and its axes are known."""

    name: Literal["planted"]

    @model_validator(mode="after")
    def _in_range(self) -> Self:
        if not 1e-100 <= max(*self.deviations or [1.0], self.floor) <= 1e100:
            raise mistake("deviations", "the largest deviation must lie between 1e-100 and 1e100. Use 'scale' too.")
        return self

    def build(self) -> Floats:
        return self._plan.matrix()

    def reference(self, X: Any) -> exactpca.Bounded | None:
        return self._plan.bounded(X)

    @cached_property
    def _plan(self) -> exactpca.Planted:
        sizes = self._deviations(Stream(self.seed))
        nulls = min(_NULL_AXES, min(self.n, self.p) - len(sizes))
        return exactpca.planted(self.n, self.p, sizes + [0.0] * nulls, self.seed)


class Noise(_Random):
    """Independent bell-shaped entries; column j is multiplied by `decay**j`."""

    name: Literal["noise"]
    decay: float = Field(default=1.0, gt=0)
    outlier: float = Field(default=1.0, description="The last row is multiplied by this.")
    drift: float = Field(default=0.0, description="The mean moves this far from the first row to the last.")

    def build(self) -> Floats:
        stream = Stream(self.seed)
        data = stream.bell(self.n, self.p) * np.multiply.accumulate([1.0] + [self.decay] * (self.p - 1))
        data[-1] *= self.outlier
        return data + (np.arange(self.n) * (self.drift / self.n))[:, None] * stream.bell(self.p)


class MixedGaussian(_Random):
    """`(rand(p, p) @ normal(0, 1, (p, n))).T` from NumPy's legacy generator."""

    name: Literal["mixed-gaussian"]
    p: Size = Field(le=MATRIX_SHORT_SIDE)  # it makes a p x p matrix first

    def build(self) -> Floats:
        stream = Stream(self.seed)
        return product(stream.uniform(self.p, self.p), stream.normal(self.p, self.n)).T


class Counts(_Random):
    """Whole numbers from 1 to `most` in a share `density` of the cells, and zeros."""

    name: Literal["counts"]
    density: float = Field(default=1.0, gt=0, le=1)
    most: int = Field(default=9, ge=1, le=2**53)

    def build(self) -> Floats:
        stream = Stream(self.seed)
        values = np.floor(stream.uniform(self.n, self.p) * self.most) + 1
        return np.where(stream.uniform(self.n, self.p) < self.density, values, 0.0)


class SparseCounts(_Random):
    """Counts that are never held dense, like those of words or genes: groups of rows favour columns of their own."""

    name: Literal["sparse-counts"]
    density: float = Field(default=0.01, gt=0, le=1, description="The share of the cells that are not zero.")
    most: int = Field(default=9, ge=1, le=2**32)
    groups: Size = Field(default=1, description="Row i and column j are in groups i and j modulo this.")
    boost: int = Field(default=4, ge=1, le=2**20, description="Multiplies a count whose row and column share a group.")

    def build(self) -> Any:
        from scipy.sparse import csr_matrix

        stream, each = Stream(self.seed), max(round(self.density * self.p), 1)
        # A row has one entry in each of so many runs of columns, so its indices are sorted and distinct.
        edges = np.arange(each + 1) * self.p // each
        columns = np.empty((self.n, each), dtype=np.int32)  # the limit on columns is far below 2**31
        values = np.empty((self.n, each))
        step = max(2**20 // each, 1)
        for start in range(0, self.n, step):
            rows = np.arange(start, min(start + step, self.n))
            chosen = edges[:-1] + (stream.uniform(len(rows), each) * np.diff(edges)).astype(np.int64)
            counts = np.floor(stream.uniform(len(rows), each) * self.most) + 1
            if self.groups > 1:
                counts[chosen % self.groups == rows[:, None] % self.groups] *= self.boost
            columns[rows], values[rows] = chosen, counts
        return csr_matrix((values.ravel(), columns.ravel(), np.arange(self.n + 1) * each), shape=(self.n, self.p))


class LowRank(_Random):
    """Small whole numbers, so the rank is exact."""

    name: Literal["low-rank"]
    rank: Size

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.rank > min(self.n, self.p):
            raise mistake("rank", f"{self.n} x {self.p} data has rank {min(self.n, self.p)} at most. Raise n or p.")
        return self

    def build(self) -> Floats:
        stream = Stream(self.seed)
        left, right = stream.uniform(self.n, self.rank), stream.uniform(self.rank, self.p)
        return product(np.floor(left * 9) - 4, np.floor(right * 7) - 3)


class OneHot(_Shaped):
    """Row i has its 1 in column i mod p."""

    name: Literal["one-hot"]

    def build(self) -> Floats:
        return np.asarray(np.arange(self.n)[:, None] % self.p == np.arange(self.p), dtype=np.float64)


class Hadamard(Generator):
    """Exact data with variances in proportion to `weights` squared, along the rows of a Hadamard matrix."""

    name: Literal["hadamard"]
    weights: Many[float]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.weights).bit_count() != 1:
            raise mistake("weights", "the number of weights must be a power of two.")
        return self

    def shape(self) -> tuple[int, int]:
        return 2 * len(self.weights), len(self.weights)

    def build(self) -> Floats:
        signs = np.ones((1, 1))
        while len(signs) < len(self.weights):
            signs = np.block([[signs, signs], [signs, -signs]])
        return product(np.vstack([signs, -signs]) * self.weights, signs)


class Hilbert(_Shaped):
    name: Literal["hilbert"]

    def build(self) -> Floats:
        return 1 / (np.arange(self.n)[:, None] + np.arange(self.p) + 1.0)


class Lauchli(_Square):
    """A row of ones above mu times the identity."""

    name: Literal["lauchli"]
    mu: float

    def shape(self) -> tuple[int, int]:
        return self.p + 1, self.p

    def build(self) -> Floats:
        return np.vstack([np.ones(self.p), self.mu * np.eye(self.p)])


class Wilkinson(_Square):
    """The tridiagonal W+, whose largest eigenvalues come in very close pairs."""

    name: Literal["wilkinson"]

    def build(self) -> Floats:
        diagonal: Floats = np.diag(np.abs(np.arange(self.p) - (self.p - 1) / 2))
        return diagonal + np.eye(self.p, k=1) + np.eye(self.p, k=-1)


class Kahan(_Square):
    """Upper triangular and nearly singular, with no small pivot to show it."""

    name: Literal["kahan"]
    cosine: float = Field(default=0.36, gt=0, lt=1)

    def build(self) -> Floats:
        sines = np.multiply.accumulate([1.0] + [math.sqrt(1 - self.cosine * self.cosine)] * (self.p - 1))
        return np.asarray(sines[:, None] * (np.eye(self.p) - self.cosine * np.triu(np.ones((self.p, self.p)), 1)))


_Choices = (
    Spectrum
    | Planted
    | Noise
    | MixedGaussian
    | Counts
    | SparseCounts
    | LowRank
    | OneHot
    | Hadamard
    | Hilbert
    | Lauchli
    | Wilkinson
    | Kahan
)
AnyGenerator = Annotated[_Choices, Field(discriminator="name")]
GENERATORS = {get_args(kind.model_fields["name"].annotation)[0]: kind for kind in get_args(_Choices)}
