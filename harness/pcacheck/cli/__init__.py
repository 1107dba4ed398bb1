"""The command line. Each command imports what it needs when it runs, so that the quick ones start quickly."""

from __future__ import annotations

import errno
import os
import signal
import sys
import traceback
from typing import NoReturn

import click

from ..errors import InputError
from ..text import printable
from . import audit, gate, hunt, limits, lookup, reference, repro


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="pcacheck")
def pcacheck() -> None:
    """Tells whether a PCA implementation is right.

    Start with `pcacheck run --solver my.py:fit`.

    \b
    Exit status:
      0  No defect, or none beyond the baseline.
      1  Defects, a failed gate, or a solver that was judged on too little.
      2  Bad usage or input, or nothing was judged.
      3  A fault in pcacheck.
    """


for _command in (
    *(audit.run, audit.show, reference.reference, gate.baseline, gate.diff, repro.repro, hunt.hunt, limits.limits),
    *(lookup.solvers, lookup.cases, lookup.explain, lookup.init, lookup.schema),
):
    pcacheck.add_command(_command)


def main() -> NoReturn:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        status = pcacheck.main(prog_name="pcacheck", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = 2
    except InputError as error:
        click.echo(f"Error: {printable(str(error))}", err=True)
        status = 2
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
        status = 130
    except Exception as error:
        status = _report(error)
    sys.exit(status or 0)


def _report(error: Exception) -> int:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        what = error.filename or "the output or a temporary file"
        click.echo(printable(f"Error: cannot write {what}, because the disk is full."), err=True)
        # If it was stdout, Python would try again on its way out, and then exit with 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    click.echo(f"{traceback.format_exc()}This is a fault in pcacheck, not in your solver. Please report it.", err=True)
    return 3
