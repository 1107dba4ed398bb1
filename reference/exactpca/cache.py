"""References on disk, found by content. An entry is a checksum, a line of JSON and raw integers: never a pickle."""

from __future__ import annotations

import hashlib
import json
import os
import re
import tempfile
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np

from .fixed import Fixed
from .inputs import canonical, is_sparse
from .moments import Matrix
from .result import PCA

FORMAT = 1
_OURS = re.compile(r"[0-9a-f]{64}\.ref(\.\w+)?")


def content_hash(data: Any) -> str:
    """SHA-256 of the type, the shape and the little-endian values in row order.

    Of a sparse matrix it takes the cells that are not zero and their places, however they are stored.
    """
    digest = hashlib.sha256(f"{data.dtype.name}{data.shape}".encode())
    if is_sparse(data):
        cells = canonical(data)
        if not cells.data.all():
            cells = cells.copy()
            cells.eliminate_zeros()
        for part in (cells.indptr.astype(np.int64), cells.indices.astype(np.int64), cells.data):
            digest.update(content_hash(part[:, None]).encode())
        return digest.hexdigest()
    step = max(2**20 // data.shape[1], 1)
    for start in range(0, len(data), step):
        digest.update(np.ascontiguousarray(data[start : start + step], data.dtype.newbyteorder("<")).data)
    return digest.hexdigest()


class Cache:
    """Safe under concurrent use. A folder that cannot be read or written only costs time."""

    def __init__(self, folder: Path | str, most_bytes: int = 256 * 2**20) -> None:
        self.folder = Path(folder)
        self.most_bytes = most_bytes
        self._room = 0  # bytes that may be written before the folder is measured again

    def key(self, data: Matrix, digits: int, method: str, centre: bool = True, weights: Matrix | None = None) -> str:
        weighting = None if weights is None else content_hash(weights[:, None])
        question = f"{FORMAT} {digits} {method} {content_hash(data)} {centre} {weighting}"
        return hashlib.sha256(question.encode()).hexdigest()

    def load(self, key: str) -> PCA | None:
        path = self.folder / f"{key}.ref"
        try:
            checksum, _, body = path.read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum != _checksum(key, body):
            return None
        with suppress(OSError):
            os.utime(path)
        line, _, raw = body.partition(b"\n")
        head = json.loads(line)
        variances, mean, (total, error) = (
            tuple(Fraction(int(top, 16), int(bottom, 16)) for top, bottom in group) for group in head["fractions"]
        )
        axes = Fixed(np.frombuffer(raw, "<i4").reshape(head["shape"]).astype(np.float64), head["low"])
        return PCA(head["digits"], variances, mean, total, error, axes)

    def store(self, key: str, result: PCA) -> None:
        if 4 * result.axes.digits.size > self.most_bytes // 2:
            return
        groups = (result.variance_fractions, result.mean_fractions, (result.total_variance, result.error_fraction))
        head = {
            "digits": result.digits,
            "fractions": [[[hex(value.numerator), hex(value.denominator)] for value in group] for group in groups],
            "shape": result.axes.digits.shape,
            "low": result.axes.low,
        }
        body = json.dumps(head).encode() + b"\n" + result.axes.digits.astype("<i4").tobytes()
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.NamedTemporaryFile(dir=self.folder, prefix=f"{key}.ref.", delete=False) as file:
                file.write(_checksum(key, body) + b"\n" + body)
            os.replace(file.name, self.folder / f"{key}.ref")
            self._room -= len(body) + 65
            if self._room < 0:
                self._prune()

    def _prune(self) -> None:
        """Deletes the entries used longest ago, down to three quarters of the limit."""
        entries = []
        for entry in os.scandir(self.folder):
            with suppress(FileNotFoundError):
                if _OURS.fullmatch(entry.name):
                    entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self.most_bytes * 3 // 4:
                Path(path).unlink(missing_ok=True)
        self._room = self.most_bytes // 8


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).hexdigest().encode()
