"""Breaking an expression over lines, as a formatter would."""

from __future__ import annotations

import ast

WIDTH = 100


def lay_out(before: str, expression: ast.expr, after: str = "", indent: int = 0) -> list[str]:
    margin = " " * indent
    line = f"{margin}{before}{_text(expression)}{after}"
    if len(line) <= WIDTH:
        return [line]
    match expression:
        case ast.Call(func=ast.Attribute(value=ast.Call() as inner) as method) if _is_long(inner):
            rest = ast.Call(
                ast.Attribute(ast.Name(""), method.attr), expression.args, expression.keywords
            )
            return lay_out(before, inner, ast.unparse(rest) + after, indent)
        case ast.Call(func=function, args=arguments, keywords=keywords) if arguments or keywords:
            parts = [("", argument) for argument in arguments]
            parts += [(f"{k.arg}=" if k.arg else "**", k.value) for k in keywords]
            return _bracketed(f"{before}{ast.unparse(function)}(", parts, f"){after}", indent)
        case ast.List(elts=elements):
            return _bracketed(f"{before}[", [("", e) for e in elements], f"]{after}", indent)
        case ast.Tuple(elts=elements) if len(elements) > 1:
            return _bracketed(f"{before}(", [("", e) for e in elements], f"){after}", indent)
        case ast.Dict(keys=keys, values=values):
            labels = [f"{ast.unparse(key)}: " if key else "**" for key in keys]
            pairs = list(zip(labels, values, strict=True))
            return _bracketed(f"{before}{{", pairs, f"}}{after}", indent)
        case ast.Starred(value=ast.GeneratorExp(elt=item, generators=[loop])):
            lines = lay_out("", item, ast.unparse(loop), indent + 4)
            return [f"{margin}{before}*(", *lines, f"{margin}){after}"]
        case ast.BinOp() | ast.Compare() | ast.BoolOp() | ast.Name():
            return _operands_apart(before, expression, after, indent)
    return [line]


def _text(expression: ast.expr) -> str:
    match expression:
        case ast.Call(func=function, args=[ast.GeneratorExp() as only], keywords=[]):
            return ast.unparse(function) + ast.unparse(only)
    return ast.unparse(expression)


def _is_long(expression: ast.expr) -> bool:
    return len(ast.unparse(expression)) > WIDTH // 2


def _bracketed(
    opening: str, parts: list[tuple[str, ast.expr]], closing: str, indent: int
) -> list[str]:
    margin, inner = " " * indent, " " * (indent + 4)
    texts = [label + ast.unparse(part) for label, part in parts]
    lines = [inner + ", ".join(texts)]
    if len(lines[0]) > WIDTH and len(parts) > 12 and not isinstance(parts[0][1], ast.Call):
        lines = _filled(texts, inner)
    elif len(lines[0]) > WIDTH:
        lines = [line for label, part in parts for line in lay_out(label, part, ",", indent + 4)]
    return [margin + opening, *lines, margin + closing]


def _filled(texts: list[str], margin: str) -> list[str]:
    lines = [f"{margin}{texts[0]},"]
    for text in texts[1:]:
        if len(lines[-1]) + len(text) + 2 > WIDTH:
            lines.append(f"{margin}{text},")
        else:
            lines[-1] += f" {text},"
    return lines


def _operands_apart(before: str, expression: ast.expr, after: str, indent: int) -> list[str]:
    margin, inner = " " * indent, " " * (indent + 4)
    text = ast.unparse(expression)
    lines = [inner + text]
    if len(lines[0]) > WIDTH and isinstance(expression, ast.BinOp):
        marked = ast.unparse(ast.BinOp(ast.Name("_"), expression.op, expression.right))
        tail = marked.removeprefix("_ ")
        lines = [inner + text.removesuffix(tail).rstrip(), inner + tail]
    return [f"{margin}{before}(", *lines, f"{margin}){after}"]
