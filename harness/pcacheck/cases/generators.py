"""Matrices made from a few parameters. To add one, subclass `Generator` and list it in `AnyGenerator`."""

from __future__ import annotations

import math
from typing import Annotated, Literal, Self, get_args

import numpy as np
from pydantic import Field, model_validator

from ..documents import Many, Strict, mistake
from ..limits import MATRIX_SHORT_SIDE
from .portable import Floats, Stream, orthonormal_rows, power, product

Size = Annotated[int, Field(ge=1)]
Start = Literal["ones", "first", "last", "alternating", "ramp"]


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

    def build(self) -> Floats:
        raise NotImplementedError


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


class Spectrum(_Random):
    """Centred data with chosen deviations along random axes. The first six modes are those of LAPACK's xLATMS."""

    name: Literal["spectrum"]
    mode: Literal[
        "one-large", "one-small", "geometric", "arithmetic", "log-uniform", "random", "flat", "halves", "pairs"
    ] = "geometric"
    condition: float = Field(default=10.0, ge=1)
    gap: float = Field(default=0.0, ge=0, lt=1, description="Relative distance inside each of mode `pairs`' pairs.")
    deviations: Many[Annotated[float, Field(ge=0)]] | None = Field(default=None, min_length=1)
    rank: Size | None = None
    orthogonal_to: Start | None = Field(default=None, description="The first axis is orthogonal to this vector.")

    @model_validator(mode="after")
    def _fits(self) -> Self:
        most = min(self.n - 1, self.p)
        if max(self.rank or 1, len(self.deviations or ())) > most:
            key = "deviations" if self.deviations else "rank"
            raise mistake(key, f"centred {self.n} x {self.p} data has rank {most} at most. Raise n or p.")
        if self.orthogonal_to and self.p < 2:
            raise mistake("orthogonal_to", "'orthogonal_to' needs two columns or more.")
        return self

    def build(self) -> Floats:
        stream = Stream(self.seed)
        sizes = np.array(self.deviations or self._sizes(self.rank or min(self.n - 1, self.p), stream))
        scores = orthonormal_rows(np.vstack([np.ones(self.n), stream.bell(len(sizes), self.n)]))[1:]
        axes = stream.bell(len(sizes), self.p)
        if self.orthogonal_to:
            axes[0] = orthonormal_rows(np.vstack([start_vector(self.orthogonal_to, self.p), axes[0]]))[1]
        return product(scores.T * (sizes * math.sqrt(self.n - 1)), orthonormal_rows(axes))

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
        }[self.mode]
        return [size(index) for index in range(count)]  # type: ignore[no-untyped-call]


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
    Spectrum | Noise | MixedGaussian | Counts | LowRank | OneHot | Hadamard | Hilbert | Lauchli | Wilkinson | Kahan
)
AnyGenerator = Annotated[_Choices, Field(discriminator="name")]
GENERATORS = {get_args(kind.model_fields["name"].annotation)[0]: kind for kind in get_args(_Choices)}
