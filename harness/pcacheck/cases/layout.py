"""Where a text table's cells are: its delimiter, its title lines and its header."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

from ..errors import InputError
from .recipe import TableOptions
from .table import option

# Digits with the marks that people put in and around numbers. Whether it is a valid number is settled later.
NUMBER_LIKE = re.compile(
    r"[(']?[-+\u2212\u2013]?[$€£¥]?\s?[-+\u2212]?(?:\d+(?:[.,'\u2019\s]\d{3})*(?:[.,]\d+|\.)?|[.,]\d+)"
    r"(?:[eEdD][-+]?\d+)?\s?[%$€£¥)-]?"
)
MISSING = {"", "na", "n/a", "nan", "null", "none", "#n/a", "-", "?", ".", "inf", "-inf", "infinity", "-infinity"}

_BLANK = re.compile(r"""[\s,;|"\x1a]*""")
# A spreadsheet's error, a column called #, or a first cell such as #ff0000 with numbers after it.
_NO_COMMENT = re.compile(r"#[A-Z/0]+[!?A]|#[,;\t]|#[^\s,;|]+[,;\t|] *[-+]?\.?\d")
_SAMPLE_LINES = 400
_NAMED_DELIMITERS = {"tab": "\t", "\\t": "\t", "whitespace": " ", "space": " "}

Line = tuple[int, str]  # its number in the file, and its text


@dataclass(frozen=True)
class Layout:
    delimiter: str  # a space stands for any run of white space
    names: list[str]  # empty strings where there is no header
    has_header: bool
    lines: list[Line]  # the data alone
    remarks: list[str]

    def records(self) -> Iterator[tuple[int, list[str]]]:
        return _records(self.lines, self.delimiter)


def find_layout(text: str, options: TableOptions, path: Path) -> Layout:
    if "\0" in text:
        raise InputError(
            f"this is not plain text. If its encoding is UTF-16, set {option('encoding', 'utf-16')}.", path
        )
    numbered = islice(enumerate(text.split("\n"), 1), options.skip_rows, None)
    lines, hollow = [], []
    for number, line in numbered:
        if not _BLANK.fullmatch(line):
            lines.append((number, line))
        elif line.strip():
            hollow.append(number)
    lines = lines[: max(len(lines) - (options.skip_footer or 0), 0)]
    comments = [line for line in lines if line[1][0] == "#" and not _NO_COMMENT.match(line[1])]
    if comments:
        dropped = set(comments)
        lines = [line for line in lines if line not in dropped]
    if not lines:
        raise InputError("the file holds no data.", path)
    delimiter = _NAMED_DELIMITERS.get(options.delimiter or "", options.delimiter) or _delimiter(lines[:_SAMPLE_LINES])
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise InputError(f"the delimiter must be one character, 'tab' or 'whitespace', not '{delimiter}'.", path)
    if delimiter == " ":
        lines = [(number, " ".join(line.split())) for number, line in lines]
    sample = list(_records(lines[:_SAMPLE_LINES], delimiter))
    start, names = _header(sample, options.header, path)
    if start == len(sample):
        raise InputError("the file has no rows of numbers below its header.", path, sample[-1][0])
    above, remarks = sample[: start - bool(names)], []
    if above and len(above[-1][1]) == len(names) == _filled(above[-1][1]) > 1 and _are_units(names):
        names = above.pop()[1]
        remarks.append(f"Line {sample[start - 1][0]}, below the header, is left out as units.")
    if above:
        remarks.append(f"Title lines left out: {', '.join(str(number) for number, _ in above)}.")
    if comments:
        remarks.append(f"Lines that start with # left out: {len(comments)}, the first at line {comments[0][0]}.")
    if among := [number for number in hollow if sample[start][0] < number < lines[-1][0]]:
        remarks.append(f"Rows without any value left out: {len(among)}, the first at line {among[0]}.")
    data = [line for line in lines if line[0] >= sample[start][0]]
    return Layout(delimiter, names or [""] * _width(sample[start:]), bool(names), data, remarks)


def _records(lines: Sequence[Line], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader((line + "\n" for _, line in lines), delimiter=delimiter, skipinitialspace=True)
    position = 0
    for cells in reader:
        yield lines[position][0], [cell.strip() for cell in cells]
        position = reader.line_num


def _numbers(cells: Iterable[str]) -> int:
    return sum(bool(NUMBER_LIKE.fullmatch(cell)) for cell in cells)


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))


def _are_units(cells: list[str]) -> bool:
    """Names differ from each other, and are neither dashes nor in brackets."""
    return len(set(cells)) < len(cells) or any(cell.startswith(("-", "(", "[")) for cell in cells)


def _width(sample: Sequence[tuple[int, list[str]]]) -> int:
    rows = [cells for _, cells in sample if _numbers(cells)] or [cells for _, cells in sample]
    return Counter(map(len, rows)).most_common(1)[0][0]


def _delimiter(lines: Sequence[Line]) -> str:
    shares = {}
    for candidate in "\t;|, ":
        sample = list(_records([(number, line.strip(" ")) for number, line in lines], candidate))
        rows = [cells for _, cells in sample if len(cells) > 1 and _numbers(cells)]
        # A title or header is no evidence either way, so the later half decides.
        later = [cells for _, cells in sample[len(sample) // 2 :]]
        if rows and 2 * sum(len(cells) > 1 for cells in later) > len(later):
            if candidate in "\t;|":  # these seldom stand inside a cell, as commas and spaces do
                return candidate
            shares[candidate] = sum(map(_numbers, rows)) / sum(map(len, rows))
    return max(shares, key=shares.__getitem__, default=",")


def _header(sample: list[tuple[int, list[str]]], wanted: bool | None, path: Path) -> tuple[int, list[str]]:
    """The index of the first record of data, and the column names."""
    width = _width(sample)
    body = [cells for _, cells in sample if len(cells) == width and _numbers(cells)]
    later = body[1:] or body
    numeric = [j for j in range(width) if 2 * _numbers(cells[j] for cells in later) >= max(len(later), 1)]
    if opened := next((line for line, cells in sample[-1:] if "\n" in cells[-1] and not numeric), None):
        raise InputError("a quote is opened here and never closed. Close it, or remove it.", path, opened)
    if not numeric and len(sample) == 1:
        raise InputError("the file has a header, but no rows of numbers.", path)
    if not numeric:
        raise InputError(
            f"no column holds numbers. If the cells are not split right, set {option('delimiter', 'X')}.", path
        )

    def is_data(cells: list[str]) -> bool:
        if len(cells) != width:  # a ragged row of numbers is a mistake to report, not a title
            return 2 * _numbers(cells) > len(cells)
        return any(NUMBER_LIKE.fullmatch(cells[j]) for j in numeric) or all(
            cells[j].lower() in MISSING - {""} for j in numeric
        )

    first = next(index for index, (_, cells) in enumerate(sample) if is_data(cells))
    line, cells = sample[first]
    above = sample[first - 1][1] if first else []
    if wanted is False:
        if len(above) == width and _filled(above) == width:
            return first - 1, []  # reported later, as cells that are not numbers
        return first, []
    either = f"Set {option('header', True)}, or {option('header', False)}."
    if above and _filled(above) >= min(max(len(numeric) - 1, 2), len(numeric)):
        if len(above) == width:
            return first, above
        if len(above) == width - 1 and width > 2:  # R writes no name above its row names
            return first, ["", *above]
        if len(above) > width and _filled(above[width:]) == 0:
            return first, above[:width]
        if len(above) < width and not any(any(row[len(above) :]) for _, row in sample[first:]):
            return first, above + [""] * (width - len(above))
    if above and wanted is None and (_filled(above) > 1 or width == 2):
        semicolon = option("delimiter", "';'")
        raise InputError(
            f"this line has {len(above)} cells, but the rows have {width}. If it is a title, set "
            f"{option('header', False)}. If commas are decimal marks, set {semicolon}.",
            path,
            sample[first - 1][0],
        )
    if len(cells) == width and wanted:
        return first + 1, cells
    if len(cells) == width:
        labels = [cells[j] for j in numeric]
        if width > 2 and not cells[0] and numeric[0] == 0 and labels[1:] == [str(j) for j in range(len(labels) - 1)]:
            return first + 1, cells  # as pandas writes an unnamed frame
        if any(not NUMBER_LIKE.fullmatch(label) and label.lower() not in MISSING for label in labels):
            word = next(label for label in labels if not NUMBER_LIKE.fullmatch(label) and label.lower() not in MISSING)
            message = f"this line mixes numbers with text such as '{word}': a header, or data with a stray cell."
            raise InputError(f"{message} {either}", path, line)
        if _looks_like_labels(labels, [[row[j] for j in numeric] for row in body[1:]]):
            raise InputError(f"this line may be a header of numbers, or the first row of data. {either}", path, line)
    return first, []


def _looks_like_labels(first: list[str], rest: list[list[str]]) -> bool:
    """Years, wavelengths or 0, 1, 2 above data that looks different."""
    if len(first) < 2 or not rest or not all(cell.isdecimal() and len(cell) < 10 for cell in first):
        return False
    steps = {int(b) - int(a) for a, b in pairwise(first)}
    fractional = 2 * sum(not re.fullmatch(r"[-+]?\d+", cell) for row in rest for cell in row) > len(rest) * len(first)

    def years(cells: list[str]) -> bool:
        return all(re.fullmatch(r"(19|20)\d\d", cell) for cell in cells)

    if min(steps) <= 0:
        return False
    return (
        (fractional and (len(first) > 2 or first[0] == "0"))
        or (years(first) and not years(rest[0]))
        or (steps == {1} and first[0] == "0" and len(first) > 3)
    )
