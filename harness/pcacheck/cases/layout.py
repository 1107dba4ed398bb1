"""Where a text table's cells are: its delimiter, its title lines and its header."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice, pairwise
from pathlib import Path

from ..errors import InputError
from ..text import counted, listed
from .recipe import Recipe
from .table import check_source_size, option
from .textfiles import Line

# Digits with the marks that people put in and around numbers. Whether it is a valid number is settled later.
NUMBER_LIKE = re.compile(
    r"[(']?[-+\u2212\u2013]?[$€£¥]?\s?[-+\u2212]?(?:\d+(?:[.,'\u2019\s]\d{3})*(?:[.,]\d+|\.)?|[.,]\d+)"
    r"(?:[eEdD][-+]?\d+)?\s?[%$€£¥)-]?"
)
MISSING = {"", "na", "n/a", "nan", "null", "none", "#n/a", "-", "?", "."}
NOT_FINITE = MISSING | {"inf", "-inf", "infinity", "-infinity"}

_BLANK = re.compile(r"""[\s,;|"\x1a]*""")
# A spreadsheet's error, a column called #, or a first cell such as #ff0000 with numbers after it.
_NO_COMMENT = re.compile(r"#[A-Z/0]+[!?A]|#[,;\t]|#[^\s,;|]+[,;\t|] *[-+]?\.?\d")
_SAMPLE_LINES = 400  # far more than any title takes
_NAMED_DELIMITERS = {"tab": "\t", "\\t": "\t", "whitespace": " ", "space": " "}

Record = tuple[int, list[str]]  # the line that it starts on, and its cells


@dataclass(frozen=True)
class Layout:
    delimiter: str
    names: list[str]  # empty strings where there is no header
    has_header: bool
    lines: list[Line]  # the data alone
    remarks: list[str] = field(default_factory=list)
    comments: Sequence[int] = ()  # their line numbers
    categories: Sequence[int] = ()  # the columns that the file declares not to be numbers


def records(lines: Sequence[Line], delimiter: str) -> Iterator[Record]:
    reader = csv.reader((line + "\n" for _, line in lines), delimiter=delimiter, skipinitialspace=True)
    position = 0
    for cells in reader:
        yield lines[position][0], [cell.strip() for cell in cells]
        position = reader.line_num


def first_lines(lines: list[Line], most: int) -> list[Line]:
    """Enough to tell the layout from: `most` lines, but only a megabyte or eight rows of a wide table."""
    room = max(2**20, 8 * len(lines[len(lines) // 2][1]))
    return lines[: max(sum(used <= room for used in accumulate(len(line) for _, line in lines[:most])), 2)]


def unquoted(line: str, delimiter: str) -> list[str]:
    """A line's cells, with those in quotes emptied. R and pandas quote text, and leave numbers bare."""
    return [cell.strip() for cell in re.sub(r'"[^"]*"', "", line).split(delimiter)]


def count_numbers(cells: Iterable[str]) -> int:
    return sum(map(bool, map(NUMBER_LIKE.fullmatch, cells)))


def find_layout(numbered: Iterable[Line], recipe: Recipe, path: Path) -> Layout:
    lines, hollow = [], []
    for number, line in islice(numbered, min(recipe.skip_rows, 2**62), None):
        if "\0" in line:
            remedy = f"Remove it, or if the file's encoding is UTF-16, set {option('encoding', 'utf-16-le')}."
            raise InputError(f"this is not plain text, since it holds a NUL character. {remedy}", path, number)
        if not _BLANK.fullmatch(line):
            lines.append((number, line))
        elif line.strip(" "):
            hollow.append(number)
    lines = lines[: max(len(lines) - (recipe.skip_footer or 0), 0)]
    comments = {number for number, line in lines if line[0] == "#" and not _NO_COMMENT.match(line)}
    if not (lines := [line for line in lines if line[0] not in comments]):
        raise InputError("the file holds no data.")
    delimiter = _NAMED_DELIMITERS.get(recipe.delimiter or "", recipe.delimiter) or _delimiter(lines)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise InputError(f"the delimiter must be one character, 'tab' or 'whitespace', not '{delimiter}'.")
    if delimiter == " ":
        lines = [(number, " ".join(line.split())) for number, line in lines]
    # Before the slow work. A header and a column of labels do not count towards the size.
    heads, cells = lines[0][1].split(delimiter, 2)[:2], unquoted(lines[len(lines) // 2][1], delimiter)
    width = len(recipe.columns or ()) or len(cells) - 1 + count_numbers(cells[:1])
    check_source_size(recipe, len(lines) - 1 + _has_number(heads), width)
    sample = list(records(top := first_lines(lines, _SAMPLE_LINES), delimiter))
    start, names = _header(sample, top, delimiter, recipe.header, path)
    if start == len(sample):
        raise InputError("the file has no rows of numbers below its header.", path, sample[-1][0])
    above, remarks = sample[: start - bool(names)], []
    # Names differ from each other, and are neither dashes nor in brackets.
    are_units = len(set(names)) < len(names) or any(name.startswith(("-", "(", "[")) for name in names)
    if above and are_units and len(above[-1][1]) == len(names) == _filled(above[-1][1]) > 1:
        names = above.pop()[1]
        remarks.append(f"Line {sample[start - 1][0]}, below the header, is left out as units.")
    if above:
        remarks.append(f"Title lines left out: {listed(number for number, _ in above)}.")
    if comments:
        remarks.append(f"Lines that start with # left out: {len(comments)}, the first at line {min(comments)}.")
    if among := [number for number in hollow if sample[start][0] < number < lines[-1][0]]:
        remarks.append(f"Rows without any value left out: {len(among)}, the first at line {among[0]}.")
    data = [line for line in lines if line[0] >= sample[start][0]]
    return Layout(delimiter, names or [""] * _width(sample[start:]), bool(names), data, remarks, sorted(comments))


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))


def _has_number(cells: Iterable[str]) -> bool:
    return any(map(NUMBER_LIKE.fullmatch, cells))


def _width(sample: Sequence[Record]) -> int:
    rows = [cells for _, cells in sample if _has_number(cells)] or [cells for _, cells in sample]
    return Counter(map(len, rows)).most_common(1)[0][0]


def _start(line: str) -> str:
    """With the wrong delimiter a whole line is one cell, and the csv module limits a cell's length."""
    start = line[: csv.field_size_limit() // 2]
    return start + '"' if start != line and start.count('"') % 2 else start


def _delimiter(lines: list[Line]) -> str:
    """csv.Sniffer would take a decimal comma for a delimiter, and gives up at a title line."""
    starts = [(number, _start(line.strip(" "))) for number, line in first_lines(lines, _SAMPLE_LINES)]
    shares = {}
    for candidate in (mark for mark in "\t;|, " if any(mark in line for _, line in starts)):
        sample = [cells for _, cells in records(starts, candidate)]
        rows = [cells for cells in sample if len(cells) > 1 and _has_number(cells)]
        later = sample[len(sample) // 2 :]  # a title or a header is no evidence either way
        if rows and 2 * sum(len(cells) > 1 for cells in later) > len(later):
            # Only commas and spaces are common inside a cell, and a first line without a space tells them apart.
            if candidate in "\t;|" or (" " not in starts[0][1] and len(set(map(len, sample))) == 1):
                return candidate
            shares[candidate] = sum(map(count_numbers, rows)) / sum(map(len, rows))
    return max(shares, key=shares.__getitem__, default=",")


def _header(
    sample: list[Record], top: list[Line], delimiter: str, wanted: bool | None, path: Path
) -> tuple[int, list[str]]:
    """The index of the first record of data, and the column names. `sample` holds the records of `top`."""
    width = _width(sample)
    body = [cells for _, cells in sample if len(cells) == width and _has_number(cells)]
    later = body[1:] or body
    numeric = [j for j, column in enumerate(zip(*later, strict=True)) if 2 * count_numbers(column) >= len(later)]
    if not numeric and "\n" in sample[-1][1][-1]:
        raise InputError("a quote is opened here and never closed. Close it, or remove it.", path, sample[-1][0])
    if not numeric and len(sample) == 1:
        raise InputError("the file has a header, but no rows of numbers.")
    if not numeric:
        raise InputError(f"no column holds numbers. If the cells are not split right, set {option('delimiter', 'X')}.")
    bare = {number: unquoted(line, delimiter) for number, line in top}
    quotes_mark_text = wanted is not False and all(_has_number(bare[line]) for line, _ in sample[len(sample) // 2 :])

    def is_data(line: int, cells: list[str]) -> bool:
        if quotes_mark_text and not any(bare[line]) and not any("," in cell for cell in cells):
            return False
        if len(cells) != width:  # a ragged row of numbers is a mistake to report, not a title
            return 2 * count_numbers(cells) > len(cells)
        return _has_number(cells[j] for j in numeric) or all(cells[j].lower() in NOT_FINITE - {""} for j in numeric)

    first = next(index for index, record in enumerate(sample) if is_data(*record))
    (line, cells), above = sample[first], sample[first - 1][1] if first else []
    if wanted is False:  # a full line of text is then reported as cells that are not numbers
        return first - (len(above) == _filled(above) == width), []
    if above and _filled(above) >= min(max(len(numeric) - 1, 2), len(numeric)):
        if len(above) == width - 1 and width > 2:  # R writes no name above its row names
            return first, ["", *above]
        if not any(above[width:]) and not any(any(row[len(above) : width]) for _, row in sample[first:]):
            return first, (above + [""] * width)[:width]
    if above and wanted is None and (_filled(above) > 1 or width == 2):
        message = f"this line has {counted(len(above), 'cell')}, but the rows have {width}. If it is a title, set "
        semicolon = option("delimiter", "';'")
        other = (
            f" If commas are decimal marks, set {semicolon}." if (delimiter, width, len(above)) == (",", 2, 1) else ""
        )
        raise InputError(f"{message}{option('header', False)}.{other}", path, sample[first - 1][0])
    if len(cells) == width and (wanted or _is_header(line, cells, numeric, body[1:], path)):
        return first + 1, cells
    return first, []


def _is_header(line: int, cells: list[str], numeric: list[int], rest: list[list[str]], path: Path) -> bool:
    """For a first line that holds numbers. Where it may be either a header or data, the user is asked."""
    has_corner = len(cells) > 2 and not cells[0] and all(row[0] for row in rest)  # no name above the row labels
    numeric = [j for j in numeric if j or not has_corner]
    labels, header, data = [cells[j] for j in numeric], option("header", True), option("header", False)
    for word in (cell for cell in labels if not NUMBER_LIKE.fullmatch(cell) and cell.lower() not in NOT_FINITE):
        other = f"To leave it out, set {option('skip_rows', str(line))}"
        if re.match(r"[-+]?\d", word):
            other = f"If it is data, mend that cell and set {data}"
        message = f"this line mixes numbers with text such as '{word}'. If it is a header, set {header}. {other}."
        raise InputError(message, path, line)
    counts = labels == [str(j) for j in range(len(labels))]  # as pandas names the columns of an array
    if has_corner and counts and labels:
        return True
    if len(labels) < 2 or not rest or not all(re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", label) for label in labels):
        return False
    steps = {float(a) < float(b) for a, b in pairwise(labels)}
    rises = steps == {True} and all(map(str.isdecimal, labels))
    decimals = [sum(not re.fullmatch(r"[-+]?\d+", row[j]) for row in rest) for j in numeric]
    above_decimals = rises and 2 * sum(decimals) > len(rest) * len(labels) and (len(labels) > 2 or labels[0] == "0")
    years = [all(re.fullmatch(r"(19|20)\d\d", row[j]) for j in numeric) for row in (cells, rest[0])]
    are_years = rises and years == [True, False]
    # pandas writes a decimal point in every cell of a column or in none, so it would not write 0,1 as data here.
    if (counts and above_decimals and set(decimals) <= {0, len(rest)}) or (has_corner and are_years):
        return True
    may_be_wavelengths = has_corner and len(steps) == 1 and len(labels) > 2
    if above_decimals or are_years or may_be_wavelengths or (counts and len(labels) > 3):
        message = f"this line may be a header of numbers, or the first row of data. Set {header}, or {data}."
        raise InputError(message, path, line)
    return False
