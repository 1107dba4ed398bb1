"""Text tables as people save them. Where a file can be read in two ways, the message names the option to set."""

from __future__ import annotations

import csv
import io
import re
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from ..files import read_text
from ..text import listed, one_line
from .layout import MISSING, NUMBER_LIKE, Layout, find_layout
from .portable import Floats
from .recipe import Recipe
from .table import Table, check_source_size, option, wanted_columns

_PLAIN = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_INDEX_NAME = re.compile(r"(?i)(unnamed: 0|#|(.*[_ ])?id|idx|index|row([_ ]?(names?|no|num(ber)?))?|no\.?|nr\.?|obs)")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|mean|average):?")
_SAMPLE_ROWS = 2000


def mostly_numbers(numbers: int, cells: int) -> bool:
    """Whether a column is numeric with stray cells, rather than text that sometimes holds a number."""
    return numbers > 0 and 4 * numbers >= cells


def read_table(path: Path, options: Recipe) -> Table:
    remedy = f"Set the one that it was saved in: utf-16, cp1252, or for example {option('encoding', 'latin-1')}."
    try:
        layout = find_layout(read_text(path, limits.DATA_FILE_BYTES, options.encoding, remedy), options, path)
        return _Reader(path, options, layout).table()
    except csv.Error as error:
        raise InputError(f"this is not a table: {error}.", path) from None


class _Reader:
    def __init__(self, path: Path, options: Recipe, layout: Layout) -> None:
        self.path, self.options, self.layout = path, options, layout
        self.labels = [name or str(position) for position, name in enumerate(layout.names, 1)]
        self.chosen, self.weights = wanted_columns(options, layout.names)
        self.decimal = options.decimal or self._decimal()

    def table(self) -> Table:
        frame = self._frame()
        used: dict[int, Floats] = {}
        text, remarks = [], list(self.layout.remarks)
        weights = None if self.weights is None else self._column(frame[self.weights], self.weights)
        for position in self.chosen or [j for j in range(len(self.labels)) if j != self.weights]:
            values = self._column(frame[position], position)
            if values is None:
                cells = frame[position].astype(str).str.strip()
                if (
                    self.options.skip_footer is None
                    and _TOTAL.fullmatch(last := cells.iloc[-1])
                    and sum(cells == last) == 1
                ):
                    message = f"the last row, '{last}', looks like a summary. Set {option('skip_footer', '1')}, or 0."
                    raise self._error(len(cells) - 1, message)
                if self.layout.names[position] or cells.any():
                    text.append(self.labels[position])
            elif position == 0 and not self.chosen and len(self.labels) > 1 and self._is_index(values):
                remarks.append(
                    f"Left out as an index: column {self.labels[0]}. To keep it, set {option('index', False)}."
                )
            else:
                used[position] = values
        if not used:
            raise InputError("no column holds numbers.", self.path)
        if text:
            remarks.insert(0, f"Text columns left out: {listed(text, 40)}.")
        order = self.chosen or list(used)
        return Table(
            np.column_stack([used[j] for j in order]), [self.labels[j] for j in order], remarks, weights=weights
        )

    def _frame(self) -> Any:
        import pandas as pd

        layout, width = self.layout, len(self.labels)
        try:
            check_source_size(self.options, len(layout.lines), len(self.chosen or self.labels))
        except InputError as error:
            raise InputError(str(error), self.path) from None
        # pandas pads short rows, so that a lost cell would shift its neighbours silently.
        if any(line.count(layout.delimiter) != width - 1 or '"' in line for _, line in layout.lines):
            for line, cells in layout.records():
                if len(cells) < width or any(cells[width:]):
                    message = f"ragged rows: this line has {len(cells)} cells, but the others have {width}."
                    raise InputError(
                        f"{message} Mend it, or set {option('skip_footer', 'N')} for notes at the end.", self.path, line
                    )
        # Before 3.1, pandas' default parser can be an ulp off.
        release = tuple(int(part) for part in pd.__version__.split(".")[:2])
        rounding = {"float_precision": "round_trip"} if release < (3, 1) else {}
        try:
            return pd.read_csv(
                io.StringIO("\n".join(line for _, line in layout.lines)),
                sep=layout.delimiter,
                header=None,
                usecols=range(width),
                decimal=self.decimal,
                na_filter=False,
                skipinitialspace=True,
                low_memory=False,
                **rounding,
            )
        except pd.errors.ParserError as error:
            raise InputError(
                f"this is not a table: {one_line(str(error))}. Look for an open quote.", self.path
            ) from None

    def _decimal(self) -> str:
        if self.options.thousands in (".", ","):
            return "." if self.options.thousands == "," else ","
        cells = [
            (line, cell)
            for line, row in islice(self.layout.records(), _SAMPLE_ROWS)
            for position, cell in enumerate(row)
            if (not self.chosen or position in self.chosen) and NUMBER_LIKE.fullmatch(cell)
        ]
        marked = {
            mark: [(line, cell) for line, cell in cells if re.search(rf"[{mark}]\d*[^.,]*$", cell)] for mark in ".,"
        }
        # 1,234 may be a thousand or a fraction; any other shape of number settles it.
        plain = {
            mark: sum(not re.fullmatch(rf"[-+]?[1-9]\d?\d?([{mark}]\d{{3}})+", cell) for _, cell in found)
            for mark, found in marked.items()
        }
        if plain["."] or plain[","]:
            return "," if plain[","] > plain["."] else "."
        if doubtful := marked[","] or (marked["."] if self.layout.delimiter == ";" else []):
            line, cell = doubtful[0]
            mark = "," if "," in cell else "."
            choices = f"{option('decimal', repr(mark))} or {option('thousands', repr(mark))}"
            raise InputError(
                f"in '{cell}', the '{mark}' may mark decimals or thousands. Set {choices}.", self.path, line
            )
        return "."

    def _column(self, column: Any, position: int) -> Floats | None:
        """The column's numbers, or None for text."""
        if column.dtype.kind in "iuf" and self.options.thousands is None:
            values: Floats = column.to_numpy(dtype=np.float64)
            if np.isfinite(values).all():
                return values
        reread = column.dtype.kind in "iuf"  # the words are needed, and pandas has not kept them
        cells = (
            [row[position] for _, row in self.layout.records()] if reread else [str(cell).strip() for cell in column]
        )
        present = [cell for cell in cells if cell.lower() not in MISSING]
        if (
            not self.chosen
            and position != self.weights
            and not mostly_numbers(sum(bool(NUMBER_LIKE.fullmatch(c)) for c in present), len(present))
        ):
            return None
        mark = self.options.thousands or self._evident_thousands(cells)
        return np.array([self._number(cell, mark, row, position) for row, cell in enumerate(cells)])

    def _evident_thousands(self, cells: list[str]) -> str | None:
        """A mark that stands before the decimal mark, or twice in one number, can only separate thousands."""
        groups = rf"[-+\u2212]?[1-9]\d?\d?([^\d{self.decimal}])\d{{3}}(\1\d{{3}})*(\1\d{{3}}|[{self.decimal}]\d+)"
        marks = (found[1] for found in map(re.compile(groups).fullmatch, cells) if found)
        return next((mark for mark in marks if mark in ".,'\u2019" or mark.isspace()), None)

    def _number(self, cell: str, mark: str | None, row: int, position: int) -> float:
        plain = cell.replace("\u2212", "-")
        if mark:
            separator = r"\s" if mark.isspace() else re.escape(mark)
            plain = re.sub(rf"(?<=\d){separator}(?=\d{{3}}(?!\d))", "", plain)
        if self.decimal == ",":
            plain = plain.translate({ord(","): ".", ord("."): ","})
        if _PLAIN.fullmatch(plain) and np.isfinite(value := float(plain)):
            return value
        where, leave = f"column '{self.labels[position]}'", f"choose columns with {option('columns', 'A,B')}"
        if not cell:
            raise self._error(row, f"{where} has a missing cell. Fill it in, remove the row, or {leave}.")
        if cell.lower() in MISSING or _PLAIN.fullmatch(plain):
            raise self._error(
                row, f"{where} holds '{cell}', not a finite number. Fill it in, remove the row, or {leave}."
            )
        if grouped := re.search(r"\d([.,'\s])\d{3}(?!\d)", cell):
            found = " " if grouped[1].isspace() else grouped[1]
            remedy = f"If '{found}' separates thousands, set {option('thousands', repr(found))}"
        else:
            remedy = f"Write it as a plain number with the decimal mark '{self.decimal}'"
        raise self._error(row, f"{where} holds '{one_line(cell, 40)}', which is not a number. {remedy}, or {leave}.")

    def _is_index(self, values: Floats) -> bool:
        if self.options.index is not None:
            return self.options.index
        name = self.layout.names[0]
        labels = bool((values % 1 == 0).all()) and len(np.unique(values)) == len(values)
        if self.layout.has_header and (not name or (labels and _INDEX_NAME.fullmatch(name))):
            return True
        if len(values) >= (20 if name else 6) and values[0] in (0, 1) and (np.diff(values) == 1).all():
            choices = f"{option('index', True)} to leave it out, or {option('index', False)} to use it"
            raise self._error(0, f"column {self.labels[0]} counts the rows, so it may be an index. Set {choices}.")
        return False

    def _error(self, row: int, message: str) -> InputError:
        return InputError(message, self.path, next(islice(self.layout.records(), row, None))[0])
