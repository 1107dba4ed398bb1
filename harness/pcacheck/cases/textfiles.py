"""The lines of a text file, which may be compressed."""

from __future__ import annotations

import bz2
import gzip
import io
import lzma
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import InputError
from .table import option

Line = tuple[int, str]  # its number in the file, and its text

COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


def read_lines(path: Path, encoding: str | None, errors: str = "strict") -> Iterator[Line]:
    number = 0
    with COMPRESSED.get(path.suffix.lower(), open)(path, "rb") as file:
        file.seek(limits.DATA_FILE_BYTES)  # unpacks without keeping anything
        if file.read(1):
            raise InputError(f"unpacked, the file is past the limit of {limits.DATA_FILE_BYTES // 2**20:,} MB.")
        file.seek(0)
        try:
            with io.TextIOWrapper(file, encoding or "utf-8", errors) as text:
                for number, line in enumerate(text, 1):
                    yield number, line.rstrip("\n").removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            example = "utf-16" if error.object.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "latin-1"
            remedy = f"Set the one that it was saved in, for example {option('encoding', example)}."
            number += error.object[: error.start].count(b"\n") + 1
            raise InputError(f"the text's encoding is not {encoding or 'UTF-8'}. {remedy}", path, number) from None
        except (LookupError, UnicodeError) as error:
            raise InputError(f"cannot be read: {error}") from None
