"""How each language spells a bug report's program. The calls are those of the starters of `pcacheck init`."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .comparison import Expressions


@dataclass(frozen=True)
class Language:
    """The strings are format strings. A call that has no place for `{whiten}` or `{weights}` cannot be given them."""

    name: str  # as Markdown knows it
    suffixes: tuple[str, ...]
    expressions: Expressions
    frame: str  # around {head}, {helpers} and {body}
    indent: str
    matrix: str  # declares {name} from its {rows}
    generated: str  # declares x, of {n} x {p}, from the {cell} in i and j
    real: str  # a whole number as a floating-point one
    fit: str
    number: str  # declares {name}
    show: str  # prints {label} and the variable {name}
    say: str
    exit: str  # with 0 if {right}, and else 1
    call: str = "const {name} = {operation}({model}, {data});"
    fit_or_end: str = ""  # ends with 0 if the fit rejects its input
    row: str = ""  # of a matrix, if it differs from a vector
    tiled: str = "rows[i % {count}][j]"
    unused: str = ""  # for a language that forbids an unused variable
    comment: str = "//"
    remainder: str = "%"
    helpers: dict[str, str] = field(default_factory=dict)
    output: Callable[[str, str], str] = "{}.{}".format  # of a model
    prepared: Callable[[str, str], str] = lambda head, rest: head  # adapts the adapter's source to the program
    exact: Callable[[float], str] | None = None  # where decimals are not read exactly
    options: Callable[[Any], str] = json.dumps


def _r_exact(x: float) -> str:
    """R's decimal parser can be an ulp off, so all but short whole numbers and binary fractions go in hexadecimal."""
    if abs(x) < 2**40 and (x * 16).is_integer():
        return repr(x).removesuffix(".0")
    return x.hex().replace("nan", "NaN").replace("inf", "Inf")


def _r_value(value: Any) -> str:
    if isinstance(value, dict):
        return f"list({', '.join(f'{json.dumps(key)} = {_r_value(item)}' for key, item in value.items())})"
    if isinstance(value, list):
        return f"c({', '.join(map(_r_value, value))})"
    return {"true": "TRUE", "false": "FALSE", "null": "NULL"}.get(text := json.dumps(value), text)


def _go_imports(head: str, rest: str) -> str:
    """Go forbids an import that is unused or repeated."""
    needed = [name for name in ("fmt", "math", "os") if f"{name}." in rest and f'"{name}"' not in head]
    lines = "".join(f'\nimport "{name}"' for name in needed)
    return re.sub(r"^package \w+$", f"package main\n{lines}", head, count=1, flags=re.MULTILINE)


def _java_class(head: str, rest: str) -> str:
    """Java will not run a source file whose class is on the class path already."""
    outer = re.search(r"^(?:public |final )*class (\w+)", head, re.MULTILINE)
    return re.sub(rf"\b{outer[1]}\b", "Repro", head) if outer else head


_RUST = Language(
    "rust",
    (".rs",),
    Expressions(
        *("f64::abs({})", "f64::signum({})", "{}.is_finite()", "{}.len() as f64", "vec![{}]"),
        *("dot(&{}, &{})", "column(&{}, {})"),
        nan="f64::NAN",
        infinity="f64::INFINITY",
    ),
    frame="#![allow(dead_code, unused)]\n{head}\n\n"
    "{helpers}fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{body}\n    Ok(())\n}}",
    indent="    ",
    matrix="let {name}: Vec<Vec<f64>> = vec![{rows}];",
    generated="let cell = |i: usize, j: usize| {cell};\n"
    "let x: Vec<Vec<f64>> = (0..{n}).map(|i| (0..{p}).map(|j| cell(i, j)).collect()).collect();",
    real="({}) as f64",
    fit="let {model} = fit(&{data}, {k}, {whiten})?;",
    fit_or_end="let Ok({model}) = fit(&{data}, {k}, {whiten}) else {{ return Ok(()) }};",
    call="let {name} = {operation}(&{model}, &{data});",
    number="let {name}: f64 = {value};",
    show='println!("{label}: {{:?}}", {name});',
    say='println!("{}");',
    exit="let right = {right};\nif !right {{\n    std::process::exit(1);\n}}",
    helpers={
        "dot": "fn dot(a: &[f64], b: &[f64]) -> f64 {\n    a.iter().zip(b).map(|(x, y)| x * y).sum()\n}",
        "column": "fn column(rows: &[Vec<f64>], j: usize) -> Vec<f64> {\n"
        "    rows.iter().map(|row| row[j]).collect()\n}",
    },
)

_GO = Language(
    "go",
    (".go",),
    Expressions(
        *("math.Abs({})", "math.Copysign(1, {})", "math.Abs({}) <= math.MaxFloat64", "float64(len({}))"),
        "[]float64{{{}}}",
        nan="math.NaN()",
        infinity="math.Inf(1)",
    ),
    frame="{head}\n\n{helpers}func main() {{\n{body}\n}}",
    indent="\t",
    matrix="{name} := [][]float64{{{rows}}}",
    row="{{{}}}",
    generated="x := make([][]float64, {n})\nfor i := range x {{\n\tx[i] = make([]float64, {p})\n"
    "\tfor j := range x[i] {{\n\t\tx[i][j] = {cell}\n\t}}\n}}",
    real="float64({})",
    fit="{model}, err := fit({data}, {k}, {weights}, {earlier})\nif err != nil {{\n\tpanic(err)\n}}",
    call="{name} := {operation}({model}, {data})",
    unused="_ = {}",
    number="{name} := {value}",
    show='fmt.Println("{label}:", {name})',
    say='fmt.Println("{}")',
    exit="if !({right}) {{\n\tos.Exit(1)\n}}",
    helpers={
        "dot": "func dot(a, b []float64) (sum float64) {\n\tfor i := range a {\n\t\tsum += a[i] * b[i]\n\t}\n"
        "\treturn sum\n}",
        "column": "func column(rows [][]float64, j int) (values []float64) {\n\tfor _, row := range rows {\n"
        "\t\tvalues = append(values, row[j])\n\t}\n\treturn values\n}",
    },
    output=lambda model, name: f"{model}.{name.title().replace('_', '')}",
    prepared=_go_imports,
)

_CPP = Language(
    "cpp",
    (".cpp", ".cc", ".cxx"),
    Expressions(
        *("std::abs({})", "std::copysign(1.0, {})", "std::isfinite({})", "double({}.size())", "{{{}}}"),
        nan="NAN",
        infinity="INFINITY",
    ),
    frame="#include <cmath>\n#include <cstdio>\n#include <numeric>\n{head}\n\n{helpers}int main() {{\n{body}\n}}",
    indent="    ",
    matrix="Rows {name} = {{{rows}}};",
    generated="Rows x({n}, Vector({p}));\nfor (long long i = 0; i < {n}; i++)\n"
    "    for (long long j = 0; j < {p}; j++) x[i][j] = {cell};",
    real="double({})",
    fit="Model {model} = fit({data}, {k});",
    call="Rows {name} = {operation}({model}, {data});",
    number="double {name} = {value};",
    show='std::printf("{label}: %.17g\\n", {name});',
    say='std::puts("{}");\nstd::fflush(stdout);',
    exit="return {right} ? 0 : 1;",
    helpers={
        "dot": "double dot(const Vector& a, const Vector& b) {\n"
        "    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);\n}",
        "column": "Vector column(const Rows& rows, int j) {\n    Vector values;\n"
        "    for (const Vector& row : rows) values.push_back(row[j]);\n    return values;\n}",
    },
)

_JAVA = Language(
    "java",
    (".java",),
    Expressions(
        *("Math.abs({})", "Math.copySign(1, {})", "Double.isFinite({})", "{}.length", "new double[] {{{}}}"),
        nan="Double.NaN",
        infinity="Double.POSITIVE_INFINITY",
    ),
    frame="{head}\n\n{helpers}    public static void main(String[] arguments) throws Exception {{\n{body}\n    }}\n}}",
    indent="        ",
    matrix="double[][] {name} = {{{rows}}};",
    row="{{{}}}",
    generated="double[][] x = new double[{n}][{p}];\nfor (long i = 0; i < {n}; i++)\n"
    "    for (long j = 0; j < {p}; j++) x[(int) i][(int) j] = {cell};",
    tiled="rows[(int) i % {count}][(int) j]",
    real="(double) ({})",
    fit="var {model} = fit({data}, {k});",
    fit_or_end="Model {model};\ntry {{\n    {model} = fit({data}, {k});\n}} catch (Exception rejected) {{\n"
    "    return;\n}}",
    call="double[][] {name} = {operation}({model}, {data});",
    number="double {name} = {value};",
    show='System.out.println("{label}: " + {name});',
    say='System.out.println("{}");',
    exit="System.exit({right} ? 0 : 1);",
    helpers={
        "dot": "    static double dot(double[] a, double[] b) {\n"
        "        return java.util.stream.IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();\n    }",
        "column": "    static double[] column(double[][] rows, int j) {\n"
        "        return java.util.Arrays.stream(rows).mapToDouble(row -> row[j]).toArray();\n    }",
    },
    output="{}.{}()".format,
    prepared=_java_class,
)

_JAVASCRIPT = Language(
    "js",
    (".js", ".cjs", ".mjs"),
    Expressions("Math.abs({})", "Math.sign({})", "Number.isFinite({})", "{}.length", "[{}]"),
    frame="{head}\n\n{helpers}{body}",
    indent="",
    matrix="const {name} = [{rows}];",
    generated="const x = Array.from({{ length: {n} }}, (_, i) => Array.from({{ length: {p} }}, (_, j) => {cell}));",
    real="({})",
    fit="const {model} = fit({data}, {k}, {options});",
    fit_or_end="let {model};\ntry {{\n  {model} = fit({data}, {k}, {options});\n}} catch {{\n  process.exit(0);\n}}",
    number="const {name} = {value};",
    show='console.log("{label}:", {name});',
    say='console.log("{}");',
    exit="process.exitCode = {right} ? 0 : 1;",
    helpers={
        "dot": "const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);",
        "column": "const column = (rows, j) => rows.map((row) => row[j]);",
    },
)

_R = Language(
    "r",
    (".R", ".r"),
    Expressions(
        *("abs({})", "sign({})", "is.finite({})", "length({})", "c({})", "sum({} * {})", "{}[, {}]", "{}[{}, ]"),
        entry="{}[{}, {}]",
        first_index=1,
        infinity="Inf",
    ),
    frame="{head}\n\n{helpers}{body}",
    indent="",
    matrix="{name} <- rbind({rows})",
    generated="x <- outer(seq_len({n}) - 1, seq_len({p}) - 1, function(i, j) {cell})",
    tiled="rows[cbind(i %% {count} + 1, j + 1)]",
    real="({})",
    fit="set.seed({noise})\n{model} <- fit({data}, {k}, {options})",
    fit_or_end="{model} <- tryCatch(fit({data}, {k}, {options}), error = function(rejected) quit(status = 0))",
    call="{name} <- {operation}({model}, {data})",
    number="{name} <- {value}",
    show='cat("{label}:", format({name}, digits = 17), "\\n")',
    say='cat("{}\\n")',
    exit="quit(status = if (isTRUE({right})) 0 else 1)",
    comment="#",
    remainder="%%",
    output="{}${}".format,
    exact=_r_exact,
    options=_r_value,
)

LANGUAGES = (_RUST, _GO, _CPP, _JAVA, _JAVASCRIPT, _R)
