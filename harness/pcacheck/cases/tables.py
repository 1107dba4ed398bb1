"""The numbers of a text table. Where it can be read in two ways, the message names the option to set."""

from __future__ import annotations

import contextlib
import functools
import io
import math
import re
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from ..text import counted, listed, one_line
from .layout import MISSING, NOT_FINITE, NUMBER_LIKE, Layout, count_numbers, first_lines, records, unquoted
from .portable import Floats
from .recipe import Recipe
from .table import Table, mostly_numbers, option, wanted_columns

_PLAIN = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[-+\u2212]?[1-9]\d?\d?([.,'\u2019\s])\d{3}(?P<more>(\1\d{3})*((?!\1)[.,]\d+)?)")
_INDEX_NAME = re.compile(r"(?i)(unnamed: 0|#|(.*[_ ])?id|idx|index|row([_ ]?(names?|no|num(ber)?))?|no\.?|nr\.?|obs)")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|mean|average):?")


class TableReader:
    def __init__(self, layout: Layout, recipe: Recipe, path: Path) -> None:
        self.layout, self.recipe, self.path = layout, recipe, path
        self.labels = [name or str(position) for position, name in enumerate(layout.names, 1)]
        self.chosen, self.weights = wanted_columns(recipe, layout.names)
        self.named = {*(self.chosen or ()), self.weights}  # the user says that these hold numbers
        self.decimal = recipe.decimal or self._decimal()

    def table(self) -> Table:
        columns, used, text, remarks = self._columns(), {}, [], list(self.layout.remarks)
        for j in self.chosen or (j for j in range(len(self.labels)) if j != self.weights):
            if (values := self._numbers(columns[j], j)) is None:
                self._check_last_row([str(cell).strip() for cell in columns[j]])
                if self.layout.names[j] or any(str(cell).strip() for cell in columns[j]):
                    text.append(self.labels[j])
            elif j == 0 and not self.chosen and len(self.labels) > 1 and self._is_index(values):
                remarks.append(
                    f"Left out as an index: column {self.labels[0]}. To keep it, set {option('index', False)}."
                )
            else:
                used[j] = values
        if not used:
            raise InputError("no column holds numbers.")
        if text:
            remarks.insert(0, f"Text columns left out: {listed(text, 40)}.")
        order = self.chosen or list(used)
        has_names = self.recipe.transpose and 0 not in used and (not self.chosen or columns[0].dtype == object)
        row_names = [str(cell).strip() for cell in columns[0]] if has_names else []
        weights = None if self.weights is None else self._numbers(columns[self.weights], self.weights)
        values = np.column_stack([used[j] for j in order])
        return Table(values, [self.labels[j] for j in order], remarks, row_names, weights)

    @functools.cached_property
    def _records(self) -> list[tuple[int, list[str]]]:
        """Every cell as text. This is slow, and is needed only for mistakes and unusual numbers."""
        return list(records(self.layout.lines, self.layout.delimiter))

    def _columns(self) -> Any:
        lines, delimiter, width = [line for _, line in self.layout.lines], self.layout.delimiter, len(self.labels)
        # pandas pads short rows, so that a lost cell would shift its neighbours silently.
        if any(line.count(delimiter) != width - 1 or '"' in line for line in lines):
            for line, cells in records(self.layout.lines, delimiter):
                if len(cells) < width or any(cells[width:]):
                    raise self._ragged(line, len(cells))
        elif self.decimal == ".":
            with contextlib.suppress(ValueError):  # a table of plain numbers can do without pandas, a slow import
                return np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2).T
        import pandas as pd

        settings = {"header": None, "na_filter": False, "skipinitialspace": True, "low_memory": False}
        if tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1):  # its default parser could be an ulp off
            settings |= {"float_precision": "round_trip"}  # type: ignore[dict-item]
        text = io.BytesIO("\n".join(lines).encode())
        frame = pd.read_csv(text, sep=delimiter, usecols=range(width), decimal=self.decimal, **settings)
        return [column.to_numpy() for _, column in frame.items()]

    def _ragged(self, line: int, count: int) -> InputError:
        width, remedy = len(self.labels), "Mend it."
        whole = [number for number, cells in self._records if len(cells) >= width and not any(cells[width:])]
        if whole and line > whole[-1]:
            remedy = f"If the lines from here on are notes, set {self._footer_from(line)}."
        elif whole and line < whole[0]:
            remedy = f"If it is a title, set {option('skip_rows', str(line))}."
        message = f"ragged rows: this line has {counted(count, 'cell')}, but the others have {width}. {remedy}"
        return InputError(message, self.path, line)

    def _footer_from(self, line: int) -> str:
        numbers = [*self.layout.comments, *(number for number, _ in self.layout.lines)]
        return option("skip_footer", str(sum(number >= line for number in numbers) + (self.recipe.skip_footer or 0)))

    def _check_last_row(self, cells: list[str]) -> None:
        if self.recipe.skip_footer is None and _TOTAL.fullmatch(cells[-1]) and cells.count(cells[-1]) == 1:
            choices = f"{self._footer_from(self._records[-1][0])} to leave it out, or {option('skip_footer', '0')}"
            raise self._error(-1, f"the last row, '{cells[-1]}', looks like a summary. Set {choices} to use it.")

    def _decimal(self) -> str:
        if self.recipe.thousands in (".", ","):
            return "." if self.recipe.thousands == "," else ","
        rows = records(first_lines(self.layout.lines, 2000), self.layout.delimiter)
        cells = [(line, cell) for line, row in rows for j, cell in enumerate(row) if not self.chosen or j in self.named]
        if self.layout.delimiter != ";" and not any("," in cell for _, cell in cells):
            return "."
        votes, doubtful = {".": 0, ",": 0}, dict[str, int]()
        for line, cell in cells:
            if NUMBER_LIKE.fullmatch(cell) and (marks := re.findall("[.,]", cell)):
                grouped = _GROUPED.fullmatch(cell)
                if not grouped or grouped[1] != marks[-1]:
                    votes[marks[-1]] += 1
                elif marks[-1] == "," or self.layout.delimiter == ";":  # 1,234 may be a thousand or a fraction
                    doubtful.setdefault(cell, line)
        if any(votes.values()) or not doubtful:
            return max(votes, key=votes.__getitem__)
        cell = max(doubtful, key=lambda cell: (cell.count(",") + cell.count("."), "," in cell))
        mark, other = (",", ".") if "," in cell else (".", ",")
        if cell.count(mark) > 1:
            return other
        choices = f"{option('decimal', repr(mark))} or {option('thousands', repr(mark))}"
        message = f"in '{cell}', the '{mark}' may mark decimals or thousands. Set {choices}."
        raise InputError(message, self.path, doubtful[cell])

    def _numbers(self, column: Any, j: int) -> Floats | None:
        """The column's numbers, or None for text."""
        if j in self.layout.categories and j not in self.named:
            return None
        parsed = column.dtype.kind in "iuf"
        if parsed and self.recipe.thousands is None and np.isfinite(column).all():
            return np.asarray(column, dtype=np.float64)
        cells = [row[j] for _, row in self._records] if parsed else [str(cell).strip() for cell in column]
        present = [cell for cell in cells if cell.lower() not in NOT_FINITE]
        count = count_numbers(present)
        is_text = not mostly_numbers(count, len(present)) or (count < len(present) and self._is_quoted(j))
        if is_text and j not in self.named:
            return None
        # A mark that stands before the decimal mark, or twice in one number, can only separate thousands.
        evident = (found[1] for found in map(_GROUPED.fullmatch, cells) if found and found["more"])
        grouping = next((mark for mark in evident if mark != self.decimal), None)
        mark = self.recipe.thousands or grouping
        return np.array([self._number(cell, mark, row, j) for row, cell in enumerate(cells)])

    def _is_quoted(self, j: int) -> bool:
        """Whether a column's numbers are in quotes that they do not need, beside bare ones: R writes a factor so."""
        lines, delimiter = first_lines(self.layout.lines, 2000), self.layout.delimiter
        bare = [unquoted(line, delimiter) for _, line in lines]
        if not any(map(count_numbers, bare)) or count_numbers(cell for row in bare for cell in row[j : j + 1]):
            return False
        return any(_PLAIN.fullmatch(cell) for _, row in records(lines, delimiter) for cell in row[j : j + 1])

    def _number(self, cell: str, mark: str | None, row: int, j: int) -> float:
        plain = cell.replace("\u2212", "-")
        if mark:
            separator = r"\s" if mark.isspace() else re.escape(mark).replace("'", "['\u2019]")
            plain = re.sub(rf"(?<=\d){separator}(?=\d{{3}}(?!\d))", "", plain)
        if self.decimal == ",":
            plain = plain.translate({ord(","): ".", ord("."): ","})
        if _PLAIN.fullmatch(plain) and math.isfinite(value := float(plain)):
            return value
        problem = f"holds '{one_line(cell, 40)}', which is not a finite number" if cell else "has a missing cell"
        remedy = f"Write it as a plain number with the decimal mark '{self.decimal}'"
        if cell.lower() in NOT_FINITE - MISSING:
            remedy = "Mend it, remove its row"
        elif cell.lower() in MISSING:
            if self.recipe.missing == "drop":
                return math.nan
            remedy = f"Fill it in, leave out incomplete samples with {option('missing', 'drop')}"
        elif not mark and (grouped := _GROUPED.fullmatch(cell)):
            found = " " if grouped[1].isspace() else grouped[1].replace("\u2019", "'")
            remedy = f"If '{found}' separates thousands, set {option('thousands', repr(found))}"
        raise self._error(
            row, f"column '{self.labels[j]}' {problem}. {remedy}, or choose other columns with --columns."
        )

    def _is_index(self, values: Floats) -> bool:
        if self.recipe.index is not None:
            return self.recipe.index
        name = self.layout.names[0]
        is_id = _INDEX_NAME.fullmatch(name) and (values % 1 == 0).all() and len(np.unique(values)) == len(values)
        if self.layout.has_header and (not name or is_id):
            return True
        # Short runs such as 1, 2, 3 are common in real data, and a column with a name is more likely to be data.
        if len(values) >= (20 if name else 6) and values[0] in (0, 1) and (np.diff(values) == 1).all():
            choices = f"{option('index', True)} to leave it out, or {option('index', False)} to use it"
            raise self._error(0, f"column {self.labels[0]} counts the rows, so it may be an index. Set {choices}.")
        return False

    def _error(self, row: int, message: str) -> InputError:
        numbers = [number for number, _ in records(self.layout.lines, self.layout.delimiter)]
        return InputError(message, self.path, numbers[row])
