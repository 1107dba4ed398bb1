"""The whole numbers in a Python solver's own code. A size at which it changes its method is usually one of them.

The solver's Python runs this file, as `python constants.py worker.py path.py:name answer.json`. So it stands alone,
and needs only Python 3.7.
"""

from __future__ import annotations

import contextlib
import dis
import functools
import importlib.machinery
import inspect
import json
import numbers
import os
import runpy
import sys
from collections import deque
from typing import Any, Iterator

_LEAST, _MOST = 3, 10**7  # smaller numbers are indices, and larger ones are no size that could be tried
_MOST_ITEMS = 50  # a longer list is data, and no table of settings


def constants_of(target: Any) -> list[int]:
    """From its own body outwards, through what that refers to in its package or in the files beside it."""
    home = getattr(getattr(target, "func", target), "__module__", None) or type(target).__module__
    found: dict[int, None] = {}
    waiting, seen = deque([target]), {id(target): target}
    while waiting:
        value = waiting.popleft()
        if isinstance(value, numbers.Real):
            if _LEAST <= float(value) <= _MOST and float(value).is_integer():
                found[int(float(value))] = None
            continue
        # A solver's objects may raise anything when they are looked into.
        with contextlib.suppress(Exception):
            for part in _parts(value, home):
                if id(part) not in seen and not (isinstance(part, int) and part.bit_length() > 64):
                    seen[id(part)] = part
                    waiting.append(part)
    return list(found)


def _parts(value: Any, home: str) -> Iterator[Any]:
    if isinstance(value, (tuple, list, set, frozenset, dict)):
        if len(value) <= _MOST_ITEMS:
            yield from [*value, *value.values()] if isinstance(value, dict) else value
    elif isinstance(value, functools.partial):
        yield from (value.func, value.args, value.keywords)
    elif inspect.isfunction(value):
        yield from (cell.cell_contents for cell in value.__closure__ or ())  # a decorator keeps the function there
        if _is_own(value.__globals__["__name__"], home):
            yield from (value.__defaults__, value.__kwdefaults__)
            yield from _used_by(value.__code__, value.__globals__, home)
    elif inspect.isclass(value):
        if _is_own(value.__module__, home):
            yield from (each for name, each in vars(value).items() if name != "__firstlineno__")
            yield from value.__bases__
    elif not inspect.ismodule(value):
        yield from (getattr(value, name, None) for name in ("__wrapped__", "__func__", "fget"))
        if _is_own(type(value).__module__, home):
            yield from (type(value), *getattr(value, "__dict__", {}).values())


def _used_by(code: Any, names: dict[str, Any], home: str) -> Iterator[Any]:
    for constant in code.co_consts:
        yield from _used_by(constant, names, home) if inspect.iscode(constant) else [constant]
    spaces = [names, *(vars(module) for module in _imported_by(code, names, home))]
    for space in spaces:  # it grows by the modules that the code names, so that `helpers.LIMIT` is found
        for value in (space[name] for name in code.co_names if name in space):
            if not inspect.ismodule(value):
                yield value
            elif _is_own(value.__name__, home) and all(vars(value) is not each for each in spaces):
                spaces.append(vars(value))


def _imported_by(code: Any, names: dict[str, Any], home: str) -> Iterator[Any]:
    """The solver's own modules that a function imports only when it runs."""
    for step in dis.get_instructions(code):
        if step.opname in ("IMPORT_NAME", "IMPORT_FROM"):
            for name in (f"{names.get('__package__')}.{step.argval}", step.argval):
                with contextlib.suppress(ImportError, ValueError):
                    if _is_own(name, home):
                        yield importlib.import_module(name)


@functools.lru_cache(maxsize=None)
def _is_own(module: str, home: str) -> bool:
    package, own = module.partition(".")[0], home.partition(".")[0]
    if package == own:
        return True
    path = getattr(sys.modules.get(own), "__file__", None) or ""
    folder = os.path.dirname(path)
    alone = bool(path) and not path.endswith("__init__.py") and not folder.endswith("-packages")
    return alone and importlib.machinery.PathFinder.find_spec(package, [folder]) is not None


if __name__ == "__main__":
    worker, target, answer = sys.argv[1:]
    del sys.argv[1:]
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    with open(answer, "w") as file:
        json.dump(constants_of(runpy.run_path(worker)["load"](target)), file)
    os._exit(0)  # without waiting for threads that the solver's import may have started
