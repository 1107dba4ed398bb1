"""repro.py: prints a broken claim's plan as calls to the library, and exits with 1 while the claim is broken."""

from __future__ import annotations

import importlib.util
import itertools
import keyword
import os
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..model.outcomes import Broken, Claim
from ..model.outputs import OUTPUTS
from ..model.plans import FITTING, Input, Settings, Step
from ..runner.auditor import Auditor
from ..solvers import worker
from ..solvers.registry import HERE
from ..solvers.worker import ATTRIBUTES, LAYOUTS, RETURNS, SEED_NAMES
from .candidate import FEW_CELLS
from .comparison import Expressions, Outputs, comparison
from .example import Example
from .inline import function_source, source_of
from .literals import input_file, literal, stated_tolerance

_NUMPY = Expressions(
    *("abs({})", "np.copysign(1, {})", "np.isfinite({})", "len({})", "[{}]", "{} @ {}", "{}[:, {}]"),
    entry="{}[{}, {}]",
    nan="np.nan",
    infinity="np.inf",
)
_BESIDE = "os.path.join(os.path.dirname(os.path.realpath(__file__)), {!r})"


def set_params(model: Any, **settings: Any) -> Any:
    if hasattr(model, "set_params"):
        model.set_params(**settings)
    else:
        for name, value in settings.items():
            setattr(model, name, value)
    return model


@dataclass
class PythonScript:
    auditor: Auditor
    example: Example
    threads: Mapping[str, str]  # environment variables
    seeds: set[str]  # `seed` and `noise`, where the answer depends on them
    unusual: bool  # an estimator that is an instance, or a function that returns a model and not a dict
    on_a_device: bool  # whether the outputs must be fetched from a GPU
    standard: set[str] = field(default_factory=set)  # modules of the standard library
    imports: list[str] = field(default_factory=list)
    functions: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.solver, self.hello = self.auditor.solver, self.auditor.connection.hello
        self.declaration, self.is_estimator = self.solver.declaration, "new" in self.hello.operations
        self.name = (self.declaration.python or "").rpartition(":")[2]

    @staticmethod
    def variants(auditor: Auditor, example: Example, threads: Mapping[str, str]) -> Iterator[PythonScript]:
        """The protocol hides how a solver is called, so scripts are tried in turn, from the plainest."""
        seeds = {name for name in ("seed", "noise") if _depends_on(name, example)}
        for on_a_device, unusual in itertools.product((False, True), repeat=2):
            yield PythonScript(auditor, example, threads, seeds, unusual, on_a_device)

    def text(self, folder: Path | None) -> str:
        """With `folder`, a line says where the user's module is."""
        self.standard, self.imports, self.functions = set(), ["import numpy as np"], []
        broken, targets = self.example.broken, (self.declaration.python, self.declaration.convert)
        definitions = [text for target in targets if target for text in self._definitions(target, folder)]
        body = self._without_answer(broken) if broken.claim.quantity.form == "answer" else self._compared(broken.claim)
        lines = [*self._input(), *body]
        if self.threads:
            self.standard.add("os")
            settings = ", ".join(f'{name}="{value}"' for name, value in self.threads.items())
            self.imports.insert(0, f"os.environ.update({settings})  # other counts may give other numbers")
        imports = [*(f"import {name}" for name in sorted(self.standard)), *self.imports]
        blocks = ["\n".join(dict.fromkeys(imports)), *dict.fromkeys([*definitions, *self.functions]), "\n".join(lines)]
        return "\n\n".join(blocks) + "\n"

    def _compared(self, claim: Claim) -> list[str]:
        expected, returned, right = self._comparison(claim)
        return [
            *self._steps(claim, set(re.findall(r"(?<![.\w])[a-z_]+", f"{expected} {returned.partition('#')[0]}"))),
            f"expected = {expected}",
            f"returned = {returned}",
            "np.set_printoptions(precision=15)",
            'print("expected:", expected)',
            'print("returned:", returned)',
            f"raise SystemExit(0 if {right} else 1)",
        ]

    def _comparison(self, claim: Claim) -> tuple[str, str, str]:
        """What is expected, what is returned, and the condition that they agree."""
        quantity, form, output = claim.quantity, claim.quantity.form, claim.quantity.output
        if form == "shape":
            return str(tuple(np.atleast_1d(claim.expected).tolist())), f"np.shape({output})", "returned == expected"
        if form == "real":
            return '"real numbers"', output, "np.isrealobj(returned)"
        if form == "finite":
            return '"finite numbers"', output, "np.isfinite(returned).all()"
        if form == "magnitude" or (form != "gram" and np.size(claim.expected) > FEW_CELLS / 4):
            with np.errstate(all="ignore"):
                if one := comparison(claim, Outputs(self.example, _NUMPY, str, as_declared=False), "or"):
                    return one.expected, f"{one.returned}  # {one.remark}" if one.remark else one.returned, one.right
        axis = f"components[{quantity.index}]"
        returned = {
            "gram": "components @ components.T",
            "axis": f"{axis} * np.copysign(1, {axis} @ expected)  # either sign is right",
            "along": f"[{axis} @ {literal(quantity.direction)}]  # another true axis",
        }.get(form, output)
        if form == "gram":
            expected = f"np.eye({len(claim.expected)})"
        else:
            expected = claim.expected if isinstance(claim.expected, str) else f"np.array({literal(claim.expected)})"
        limits = stated_tolerance(claim.allowance)
        bounds = f"rtol=0, atol={literal(limits if len(limits) > 1 else limits[0])}"
        if limits == [0] and isinstance(claim.expected, str):  # it must not change, whatever it holds
            bounds += ", equal_nan=True"
        close = f"np.allclose(returned, expected, {bounds})"
        if claim.also:
            readings = ", ".join(each if isinstance(each, str) else literal(each) for each in claim.also)
            returned += "  # libraries define this in several ways, and any of them passes"
            close = f"any(np.allclose(returned, each, {bounds}) for each in [expected, {readings}])"
        return expected, returned, f"np.shape(returned) == np.shape(expected) and {close}"

    def _without_answer(self, broken: Broken) -> list[str]:
        own_process = broken.symptom == "death" or broken.finding.exception == "SystemExit"
        steps = self._steps(broken.claim, set(), 42 if own_process else 0)
        lines = ['print("expected: an answer", flush=True)', *steps, 'print("returned: an answer", flush=True)']
        if broken.symptom == "hang":
            self.standard.add("faulthandler")
            return [f"faulthandler.dump_traceback_later({self.auditor.connection.timeout:g}, exit=True)", *lines]
        if own_process:
            self.standard |= {"subprocess", "sys"}
            watch = ["if len(sys.argv) == 1:  # the fit ends its process, so it gets one of its own"]
            watch.append('    sys.exit(int(subprocess.call([sys.executable, __file__, "fit"]) != 42))')
            return [*watch, *lines, "sys.exit(42)"]
        return lines

    def _steps(self, claim: Claim, names: set[str], success: int = 0) -> list[str]:
        """The plan, with the variables among `names` that the claim's expressions use."""
        plan, lines, settings = claim.plan, list[str](), dict[str, Settings]()
        last_input = max(at for at, step in enumerate(plan) if step.data or step.operation == "inverse_transform")
        first = [name for name in OUTPUTS if f"first_{name}" in names]
        noisy = "noise" in self.seeds or len({step.settings.noise for step in plan if step.settings}) > 1
        for at, step in enumerate(plan):
            if step.settings:
                settings[step.model] = step.settings
            if noisy and step.operation in ("new", *FITTING) and (self.is_estimator or step.operation != "new"):
                self.standard.add("random")
                noise = self.auditor.caller.settings(settings[step.model])["noise"]
                lines.append(f"np.random.seed({noise}), random.seed({noise})")
            given = self._given(step.data) if step.data else self._converted("scores")
            if at == last_input and "before" in names:
                lines += [f"rows = {given}", f"before = {self._dense('rows', step.data)}"]
                given = "rows"
            lines += self._call(step, given, settings[step.model])
            if step.keep:
                outputs = self.example.replies()[at].outputs
                kept = [step.name] if step.operation in RETURNS else [self._stored(name) for name in outputs]
                lines.append(f"kept = [{', '.join(kept)}]")
                lines.append("kept_before = np.concatenate([np.ravel(each) for each in kept])")
            if step.operation == "fit" and first:
                lines += [f"first_{name} = np.array({self._output(name)})" for name in first]
                first = []
        if claim.may_raise:
            rejected = ["except Exception:  # it is right to reject this input", f"    raise SystemExit({success})"]
            lines = ["try:", textwrap.indent("\n".join(lines), "    "), *rejected]
        data = plan[last_input].data
        if "before" in names:
            lines.append(f"rows = {self._dense('rows', data)}")
        elif "rows" in names and data:
            lines.append(f"rows = {self._rows(data)}{'.toarray()' if self.example.candidate.sparse else ''}")
        if "X" in names and self.example.candidate.sparse:
            lines.append("X = X.toarray()")
        return lines + self._named(claim, names)

    def _named(self, claim: Claim, names: set[str]) -> list[str]:
        """Sets the outputs among `names`, with components in rows and from the largest down."""
        last_fit = max((at for at, step in enumerate(claim.plan) if step.operation in FITTING), default=0)
        results = {step.name for step in claim.plan[last_fit:] if step.operation in RETURNS}
        lines = []
        if "scores" in names and results == {"at_once"}:
            lines, results = ["scores = at_once"], {"scores"}
        for name in (name for name in OUTPUTS if name in names - results):
            missing = self.example.as_returned(name) is None and claim.quantity.form == "shape"
            lines.append(f"{name} = {self._stored(name, optional=True) if missing else self._output(name)}")
        for name in sorted(names & {"scores", "at_once"}) if claim.quantity.form != "shape" else ():
            if np.ndim(self.example.as_returned("scores")) == 1:
                lines.append(f"{name} = {name}.reshape(len({name}), -1)")
            if self.declaration.order == "ascending":
                lines.append(f"{name} = {name}[:, ::-1]")
        return lines

    def _call(self, step: Step, given: str, settings: Settings) -> list[str]:
        model, keywords = step.model, self._keywords(settings)
        k = repr(settings.k if settings.fraction is None else settings.fraction)
        if step.operation == "new":
            lines = []
            if settings.threads:
                self.imports.append("import threadpoolctl")
                lines.append(f"threadpoolctl.threadpool_limits({settings.threads})")
            made = f"{self.name}({self.hello.k_name}={k}{keywords})"
            if self.is_estimator and self.unusual:
                self.standard.add("copy")
                made = self._applied(set_params, f"copy.deepcopy({self.name}), {self.hello.k_name}={k}{keywords}")
            return [*lines, f"{model} = {made}"] if self.is_estimator else lines
        if step.operation == "set":
            whiten = f", whiten={settings.whiten}" if "whiten" in self.hello.features else ""
            return [self._applied(set_params, f"{model}, {self.hello.k_name}={k}{whiten}")]
        if step.operation == "pickle":
            self.standard.add("pickle")
            return [f"{model} = pickle.loads(pickle.dumps({model}))"]
        if step.operation == "read":
            return []
        if not self.is_estimator:
            return [f"{model} = {self.name}({given}, {k}{keywords}{', weights=weights' if step.weighted else ''})"]
        arguments = "" if step.operation.startswith("get_") else given
        call = f"{model}.{step.operation}({arguments}{', sample_weight=weights' if step.weighted else ''})"
        return [f"{step.name} = {self._array(call)}" if step.operation in RETURNS else call]

    def _keywords(self, settings: Settings) -> str:
        seeded = "seed" in self.hello.features and ("seed" in self.seeds or settings.seed or settings.noise)
        names = [name for name in SEED_NAMES if name in (self.hello.options or SEED_NAMES[:1]) and seeded]
        keywords: dict[str, Any] = dict.fromkeys(names, self.auditor.caller.settings(settings)["seed"])
        keywords |= self.declaration.options | ({"whiten": True} if settings.whiten else {})
        plain = {key: value for key, value in keywords.items() if key.isidentifier() and not keyword.iskeyword(key)}
        odd = {key: value for key, value in keywords.items() if key not in plain}
        return "".join(f", {key}={value!r}" for key, value in plain.items()) + (f", **{odd!r}" if odd else "")

    def _applied(self, function: Any, arguments: str) -> str:
        self.functions.append(function_source(function))
        return f"{function.__name__}({arguments})"

    def _rows(self, data: Input) -> str:
        source = self._applied(data.make, "X") if data.make else "X"
        return f"{source}[{data.rows[0]}:{data.rows[1]}]" if data.rows else source

    def _given(self, data: Input) -> str:
        """As the solver gets them."""
        source = self._rows(data)
        if data.layout:
            source = self._applied(LAYOUTS[data.layout], source)
        elif self.declaration.overwrites or "input" in self.example.verdict.broken:
            source += ".copy()" if self._is_sparse(data) else '.copy("K")'
        return source if self._is_sparse(data) or data.layout in ("frame", "reused") else self._converted(source)

    def _is_sparse(self, data: Input | None) -> bool:
        return data is not None and (self.example.candidate.sparse or (data.layout or "").startswith("sparse"))

    def _dense(self, source: str, data: Input | None) -> str:
        return f"{source}.toarray()" if self._is_sparse(data) else f"{self._array(source)}.copy()"

    def _converted(self, source: str) -> str:
        return f"{self.declaration.convert.rpartition(':')[2]}({source})" if self.declaration.convert else source

    def _array(self, source: str) -> str:
        if not self.on_a_device:
            return f"np.asarray({source})"
        self.functions.append("_DLPACK_CPU = 1")
        return self._applied(worker.to_numpy, source)

    def _stored(self, name: str, optional: bool = False) -> str:
        if self.is_estimator or self.unusual:
            attribute = ATTRIBUTES.get(name, name)
            return f'getattr(model, "{attribute}", None)' if optional else f"model.{attribute}"
        return f'model.get("{name}")' if optional else f'model["{name}"]'

    def _output(self, name: str) -> str:
        value = self._stored(name)
        if name == "scores":
            return self._array(value)
        if name == "components":
            value = self._array(value) + (".T" if self.declaration.axes == "columns" else "")
            value = f"np.atleast_2d({value})" if np.ndim(self.example.as_returned(name)) == 1 else value
        else:
            value = f"np.ravel({self._array(value) if self.on_a_device else value})"
        return f"{value}[::-1]" if self.declaration.order == "ascending" and name != "mean" else value

    def _definitions(self, target: str, folder: Path | None) -> list[str]:
        """Our own code is copied in; the user's is imported."""
        where, _, name = target.rpartition(":")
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
            same_drive = root.drive == folder.resolve().drive  # on Windows, no relative path leads to another
            relative = os.path.relpath(root, folder.resolve()) if same_drive else str(root)
            self.standard |= {"os", "sys"}
            self.imports.append(f"sys.path.insert(0, {_BESIDE.format(relative)})")
        plain = all(part.isidentifier() and not keyword.iskeyword(part) for part in module.split("."))
        self.imports.append(f"from {module} import {head}" if plain else f"{head} = __import__({module!r}).{head}")
        return []

    def _input(self) -> list[str]:
        candidate, truth = self.example.candidate, self.example.dataset.truth
        if candidate.sparse:
            self.imports.append("from scipy import sparse")
        if candidate.in_a_file:
            self.standard.add("os")
            lines = [
                f"X = {'sparse.load_npz' if candidate.sparse else 'np.load'}({_BESIDE.format(input_file(truth.X))})"
            ]
        else:
            lines = self._made_input()
        if not self.declaration.centres:
            lines.append(f"X = (X - np.array({literal(truth.mean)})).astype(np.{truth.precision})")
        if candidate.weights:
            weights = f"np.array({literal(candidate.weights[: candidate.rows.shape[0]])}, dtype=float)"
            if len(candidate.weights) < candidate.rows.shape[0]:
                weights = f"np.resize({weights}, {candidate.rows.shape[0]})"
            lines.append(
                f"weights = np.tile({weights}, {candidate.tile})" if candidate.tile > 1 else f"weights = {weights}"
            )
        return lines

    def _made_input(self) -> list[str]:
        candidate = self.example.candidate
        dtype = candidate.dtype.replace("bool", "bool_")
        first = "float64" if candidate.pattern or candidate.scale != 1 or candidate.shift else dtype
        if candidate.pattern:
            lines = candidate.pattern.source()
        else:
            lines = [f"X = np.array({literal(candidate.listed_rows())}, dtype=np.{first})"]
        already_sparse = candidate.pattern and candidate.pattern.each
        moved = "X"
        if candidate.tile > 1:
            moved = f"sparse.vstack([X] * {candidate.tile})" if already_sparse else f"np.tile(X, ({candidate.tile}, 1))"
        moved += f" * {literal(candidate.scale)}" if candidate.scale != 1 else ""
        moved += f" + {literal(candidate.shift)}" if candidate.shift else ""
        if first != dtype:
            moved = f"{moved if moved == 'X' else f'({moved})'}.astype(np.{dtype})"
        if candidate.sparse and not already_sparse:
            moved = f"sparse.csr_matrix({moved})"
        elif already_sparse and not candidate.sparse:
            moved = f"({moved}).toarray()"
        moved = f"np.asfortranarray({moved})" if candidate.order == "F" else moved
        return lines if moved == "X" else [*lines, f"X = {moved}"]


def _depends_on(setting: str, example: Example) -> bool:
    """Whether the calls give other numbers with another `seed`, or another `noise`."""
    plan, replies = example.broken.claim.plan, example.replies()
    if replies[-1].failure:  # it may cost a time limit to find out
        return True
    varied = tuple(
        step._replace(settings=step.settings._replace(**{setting: getattr(step.settings, setting) + 1}))
        if step.settings
        else step
        for step in plan
    )
    return any(
        not np.array_equal(values, other.outputs.get(key, ()), equal_nan=True)
        for reply, other in zip(replies, example.replies(varied), strict=False)
        for key, values in reply.outputs.items()
    )
