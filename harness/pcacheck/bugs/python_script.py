"""repro.py: prints a broken claim's plan as calls to the library, and exits with 1 while the claim is broken."""

from __future__ import annotations

import importlib.util
import keyword
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..model.outcomes import Broken, Claim
from ..model.outputs import OUTPUTS
from ..model.plans import FITTING, Input, Settings, Step
from ..runner.auditor import Auditor
from ..solvers.registry import HERE
from ..solvers.worker import ATTRIBUTES, LAYOUTS, RETURNS, SEED_NAMES
from .inline import function_source, source_of
from .literals import INPUT_FILE, MOST_CELLS, literal, stated_tolerance
from .shrink import Example


@dataclass
class PythonScript:
    auditor: Auditor
    example: Example
    seeds: set[str]  # `seed` and `noise`, where the answer depends on them
    imports: list[str] = field(default_factory=lambda: ["import numpy as np"])
    functions: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.solver, self.hello = self.auditor.solver, self.auditor.connection.hello
        self.declaration, self.is_estimator = self.solver.declaration, "new" in self.hello.operations
        self.where, _, self.name = (self.declaration.python or "").rpartition(":")

    def text(self, folder: Path | None) -> str:
        """With `folder`, a line says where the user's module is."""
        broken = self.example.broken
        definitions = self._definitions(self.where, self.name, folder)
        if self.declaration.convert:
            definitions += self._definitions(*self.declaration.convert.rsplit(":", 1), folder)  # type: ignore[call-arg, arg-type]
        body = self._without_answer(broken) if broken.claim.quantity.form == "answer" else self._compared(broken.claim)
        lines = [*self._input(), *body]
        blocks = [
            "\n".join(dict.fromkeys(self.imports)),
            *definitions,
            *dict.fromkeys(self.functions),
            "\n".join(lines),
        ]
        return "\n\n".join(blocks) + "\n"

    def _compared(self, claim: Claim) -> list[str]:
        quantity, output = claim.quantity, claim.quantity.output
        if quantity.form in ("shape", "real", "finite"):
            expected, returned, right = {
                "shape": (
                    str(tuple(np.atleast_1d(claim.expected).tolist())),
                    f"np.shape({output})",
                    "returned == expected",
                ),
                "real": ('"real numbers"', output, "np.isrealobj(returned)"),
                "finite": ('"finite numbers"', output, "np.isfinite(returned).all()"),
            }[quantity.form]
        else:
            axis = f"components[{quantity.index}]"
            returned = {
                "gram": "components @ components.T",
                "axis": f"{axis} * np.copysign(1, {axis} @ expected)  # either sign is right",
                "along": f"[{axis} @ {literal(quantity.direction)}]  # another true axis",
            }.get(quantity.form, output)
            expected = claim.expected if isinstance(claim.expected, str) else f"np.array({literal(claim.expected)})"
            expected = f"np.eye({len(claim.expected)})" if quantity.form == "gram" else expected
            limits = stated_tolerance(claim.allowance)
            close = f"np.allclose(returned, expected, rtol=0, atol={literal(limits if len(limits) > 1 else limits[0])})"
            right = f"np.shape(returned) == np.shape(expected) and {close}"
        return [
            *self._steps(claim, set(re.findall(r"(?<![.\w])[a-z_]+", f"{expected} {returned}"))),
            f"expected = {expected}",
            f"returned = {returned}",
            "np.set_printoptions(precision=15)",
            'print("expected:", expected)',
            'print("returned:", returned)',
            f"raise SystemExit(0 if {right} else 1)",
        ]

    def _without_answer(self, broken: Broken) -> list[str]:
        lines = ['print("expected: an answer", flush=True)', *self._steps(broken.claim, set())]
        lines.append('print("returned: an answer", flush=True)')
        if broken.symptom == "hang":
            self.imports.insert(0, "import faulthandler")
            return [f"faulthandler.dump_traceback_later({self.auditor.connection.timeout:g}, exit=True)", *lines]
        if broken.symptom == "death" or broken.finding.exception == "SystemExit":
            self.imports[:0] = ["import subprocess", "import sys"]
            watch = ["if len(sys.argv) == 1:  # the fit ends its process, so it gets one of its own"]
            watch.append('    sys.exit(int(subprocess.call([sys.executable, __file__, "fit"]) != 42))')
            return [*watch, *lines, "sys.exit(42)"]
        return lines

    def _steps(self, claim: Claim, names: set[str]) -> list[str]:
        """The plan, with the variables among `names` that the claim's expressions use."""
        plan, lines, settings = claim.plan, [], dict[str, Settings]()
        last_input = max((at for at, step in enumerate(plan) if step.data or step.operation == "inverse_transform"))
        first = [name for name in OUTPUTS if f"first_{name}" in names]
        noisy = "noise" in self.seeds or len({step.settings.noise for step in plan if step.settings}) > 1
        for at, step in enumerate(plan):
            if step.settings:
                settings[step.model] = step.settings
            if noisy and step.operation in FITTING:
                lines.append(f"np.random.seed({self.auditor.caller.settings(settings[step.model])['noise']})")
            given = self._source(step.data) if step.data else "scores"
            if at == last_input and "before" in names:
                lines += [f"rows = {given}", "before = rows.copy()"]
                given = "rows"
            elif at == last_input and "rows" in names and step.data:
                lines.append(f"rows = {self._source(step.data._replace(layout=None))}")
            lines += self._call(step, given, settings[step.model])
            if step.keep:
                kept = [step.name] if step.operation in RETURNS else map(self._stored, self.example.outputs)
                lines += [
                    f"kept = [{', '.join(kept)}]",
                    "kept_before = np.concatenate([np.ravel(each) for each in kept])",
                ]
            if step.operation == "fit" and first:
                lines += [f"first_{name} = np.array({self._output(name)})" for name in first]
                first = []
        if "before" in names and (data := plan[last_input].data) and (data.layout or "").startswith("sparse"):
            lines.append("rows, before = rows.toarray(), before.toarray()")
        results = {step.name for step in plan if step.operation in RETURNS}
        lines += [f"{name} = {self._output(name)}" for name in OUTPUTS if name in names - results]
        if self.declaration.order == "ascending":
            lines += [f"{name} = {name}[:, ::-1]" for name in sorted(names & results & {"scores", "at_once"})]
        return lines

    def _call(self, step: Step, given: str, settings: Settings) -> list[str]:
        model, keywords = step.model, self._keywords(settings)
        k = repr(settings.k if settings.fraction is None else settings.fraction)
        if step.operation == "new":
            lines = []
            if settings.threads:
                self.imports.append("import threadpoolctl")
                lines.append(f"threadpoolctl.threadpool_limits({settings.threads})")
            return lines + ([f"{model} = {self.name}({self.hello.k_name}={k}{keywords})"] if self.is_estimator else [])
        if step.operation == "set":
            changes = {self.hello.k_name: k} | (
                {"whiten": str(settings.whiten)} if "whiten" in self.hello.features else {}
            )
            return [f"{model}.{key} = {value}" for key, value in changes.items()]
        if step.operation == "pickle":
            self.imports.insert(0, "import pickle")
            return [f"{model} = pickle.loads(pickle.dumps({model}))"]
        if step.operation == "read":
            return []
        if not self.is_estimator:
            return [f"{model} = {self.name}({given}, {k}{keywords}{', weights=weights' if step.weighted else ''})"]
        arguments = "" if step.operation.startswith("get_") else given
        call = f"{model}.{step.operation}({arguments}{', sample_weight=weights' if step.weighted else ''})"
        return [f"{step.name} = np.asarray({call})" if step.operation in RETURNS else call]

    def _keywords(self, settings: Settings) -> str:
        seeded = "seed" in self.hello.features and ("seed" in self.seeds or settings.seed or settings.noise)
        names = [name for name in SEED_NAMES if name in (self.hello.options or SEED_NAMES[:1]) and seeded]
        keywords: dict[str, Any] = dict.fromkeys(names, self.auditor.caller.settings(settings)["seed"])
        keywords |= self.declaration.options | ({"whiten": True} if settings.whiten else {})
        plain = {key: value for key, value in keywords.items() if key.isidentifier() and not keyword.iskeyword(key)}
        odd = {key: value for key, value in keywords.items() if key not in plain}
        return "".join(f", {key}={value!r}" for key, value in plain.items()) + (f", **{odd!r}" if odd else "")

    def _source(self, data: Input) -> str:
        def applied(function: Any, source: str) -> str:
            self.functions.append(function_source(function))
            return f"{function.__name__}({source})"

        source = applied(data.make, "X") if data.make else "X"
        source += f"[{data.rows[0]}:{data.rows[1]}]" if data.rows else ""
        if data.layout:
            source = applied(LAYOUTS[data.layout], source)
        elif self.declaration.overwrites or self.example.result.checks.get("input"):
            source += '.copy("K")'
        converted = self.declaration.convert and not (data.layout or "").startswith(("sparse", "frame"))
        return f"{(self.declaration.convert or '').rpartition(':')[2]}({source})" if converted else source

    def _stored(self, name: str) -> str:
        return f"model.{ATTRIBUTES[name]}" if self.is_estimator else f'model["{name}"]'

    def _output(self, name: str) -> str:
        """With components in rows, and from the largest down."""
        value, ascending = self._stored(name), self.declaration.order == "ascending" and name != "mean"
        if name == "scores":
            return f"np.asarray({value}){'[:, ::-1]' if ascending else ''}"
        if name == "components":
            value = f"np.asarray({value}){'.T' if self.declaration.axes == 'columns' else ''}"
        else:
            value = f"np.ravel({value})"
        return f"{value}[::-1]" if ascending else value

    def _definitions(self, where: str, name: str, folder: Path | None) -> list[str]:
        """Our own code is copied in; the user's is imported."""
        path, head = (self.solver.folder / where).resolve(), name.partition(".")[0]
        if where.startswith("pcacheck.") and (spec := importlib.util.find_spec(where)):
            path = Path(spec.origin or "").resolve()
        if path.is_relative_to(HERE.resolve()) and path.is_file():
            imports, definitions = source_of(path, head)
            self.imports += imports
            return definitions
        module, root = where, self.solver.folder
        if where.endswith(".py"):
            module, root = path.stem, path.parent
            while (root / "__init__.py").exists():
                module, root = f"{root.name}.{module}", root.parent
        local = where.endswith(".py") or any(root.glob(module.partition(".")[0] + "*"))
        if folder and local and not self.solver.bundled:
            relative = os.path.relpath(root, folder.resolve())
            self.imports[:0] = ["import os", "import sys"]
            self.imports.append(
                f"sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), {relative!r}))"
            )
        plain = all(part.isidentifier() and not keyword.iskeyword(part) for part in module.split("."))
        self.imports.append(f"from {module} import {head}" if plain else f"{head} = __import__({module!r}).{head}")
        return []

    def _input(self) -> list[str]:
        candidate, truth = self.example.candidate, self.example.dataset.truth
        if candidate.rows.size > MOST_CELLS:
            self.imports.insert(0, "import os")
            lines = [f'X = np.load(os.path.join(os.path.dirname(os.path.abspath(__file__)), "{INPUT_FILE}"))']
        else:
            arithmetic = candidate.scale != 1 or candidate.shift
            dtype = "float64" if arithmetic else candidate.dtype.replace("bool", "bool_")
            lines = [f"X = np.array({literal(candidate.listed_rows())}, dtype=np.{dtype})"]
            moved = f"np.tile(X, ({candidate.tile}, 1))" if candidate.tile > 1 else "X"
            moved += f" * {literal(candidate.scale)}" if candidate.scale != 1 else ""
            moved += f" + {literal(candidate.shift)}" if candidate.shift else ""
            moved = f"({moved}).astype(np.{candidate.dtype})" if arithmetic and candidate.dtype != dtype else moved
            moved = f"np.asfortranarray({moved})" if candidate.order == "F" else moved
            lines += [f"X = {moved}"] if moved != "X" else []
        if not self.declaration.centres:
            lines.append(f"X = (X - np.array({literal(truth.mean)})).astype(np.{truth.precision})")
        return lines + ([] if truth.weights is None else [f"weights = np.array({literal(truth.weights)}, dtype=float)"])
