"""Audits the libraries under libraries/, confirms each finding directly, and writes README.md and bugs/.

Each step's result is kept in .runs/, so the page can be written again after running one library, one step or nothing.
A finding is published only if its script, which calls the library without our adapter, shows the fault. A problem that
no finding accounts for stops the publication.
"""

from __future__ import annotations

import argparse
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from audit_page import page
from library import Library, libraries
from pcacheck.bugs.folder import edited, folder_name
from pcacheck.errors import InputError
from pcacheck.files import replace_files

STEPS = ("suite", "limits", "confirm", "bugs")


def run(chosen: Sequence[Library], steps: Sequence[str], jobs: int | None) -> list[InputError]:
    """One library's trouble does not keep the others from running."""
    errors = []
    for library in chosen if steps else ():
        actions: dict[str, Callable[[], None]] = {
            "suite": partial(library.run_suite, jobs),
            "limits": library.find_limits,
            "confirm": library.confirm,
            "bugs": library.write_bug_reports,
        }
        try:
            library.install()
            for step in sorted(steps, key=STEPS.index):
                print(f"{library.name}: {step}", flush=True)
                actions[step]()
        except InputError as error:
            errors.append(error)
    return errors


def remove_outdated(bugs: Path, audited: Iterable[Library]) -> None:
    """Bug reports that no finding links to any longer, unless someone has edited them."""
    current = {folder_name(problem) for library in audited for problem in library.reported_problems()}
    for folder in (path.parent for path in bugs.glob("*/issue.md")):
        if folder.name not in current and not edited(folder):
            shutil.rmtree(folder)


def main(root: Path, words: Sequence[str]) -> None:
    known = {library.name: library for library in libraries(root)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="LIBRARY", help="run only these  [default: all]")
    parser.add_argument("--steps", nargs="*", choices=STEPS, default=STEPS, help="run only these; none, for the page")
    parser.add_argument("--jobs", type=int, help="solver processes at a time")
    parser.add_argument("--install-only", action="store_true", help="install the libraries, and stop")
    arguments = parser.parse_args(words)
    names = [name.replace("_", "-") for name in arguments.names] or list(known)  # as tests/adapters spells them, too
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no libraries/{unknown[0]}/audit.yaml")
    chosen = [known[name] for name in names]
    if arguments.install_only:
        for library in chosen:
            library.install()
    elif errors := run(chosen, arguments.steps, arguments.jobs):
        raise InputError("\n".join(map(str, errors)))
    else:
        replace_files({root / "README.md": page(list(known.values()))})
        remove_outdated(root / "bugs", known.values())


if __name__ == "__main__":
    try:
        main(Path(__file__).resolve().parent, sys.argv[1:])
    except InputError as error:
        sys.exit(str(error))
