"""The source of one of our own solvers or adapters, cut down to what a script needs to stand alone."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any


class _Bare(ast.NodeTransformer):
    """Without annotations and docstrings, which would need imports and lines of their own."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Module) and ast.get_docstring(node) and node.body[1:]:
            node.body = node.body[1:]
        return super().generic_visit(node)


def function_source(function: Callable[..., Any]) -> str:
    return ast.unparse(_Bare().visit(ast.parse(inspect.getsource(function))))


def _statements(path: Path) -> list[ast.stmt]:
    found = []
    for node in _Bare().visit(ast.parse(path.read_text(encoding="utf-8"))).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            found += _statements(path.with_name(f"{node.module}.py"))
        elif isinstance(node, ast.ImportFrom):
            found += [ast.ImportFrom(node.module, [name], 0) for name in node.names if node.module != "__future__"]
        else:
            found.append(node)
    return found


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(name.asname or name.name).partition(".")[0] for name in node.names}
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def source_of(path: Path, name: str) -> tuple[list[str], list[str]]:
    """The leading imports, and the other statements, that `name` needs. Statements that define nothing are all kept."""
    statements, needed = _statements(path), {name}
    while True:
        kept = [node for node in statements if not _defines(node) or _defines(node) & needed]
        used = {each.id for node in kept for each in ast.walk(node) if isinstance(each, ast.Name)}
        if used <= needed:
            break
        needed |= used
    imports: list[str] = []
    rest: list[str] = []
    prepared = False
    for node in kept:
        prepared = prepared or not _defines(node)  # an import after such a statement may depend on it
        (imports if isinstance(node, ast.Import | ast.ImportFrom) and not prepared else rest).append(ast.unparse(node))
    return imports, [text.replace("\n\n", "\n") for text in rest]
