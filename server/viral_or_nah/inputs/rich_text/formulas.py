"""Mathematics as TeX, from a web page's MathML or from Word's own markup."""

import re
from xml.etree.ElementTree import Element

from selectolax.lexbor import LexborNode

from viral_or_nah.core.document.html import check_depth

# By the names that MathML and Word give them. Both list a form's parts in this order.
_FORMS = {
    name: form
    for names, form in {
        "mfrac f": r"\frac{%s}{%s}",
        "msup sSup mover limUpp": "%s^{%s}",
        "msub sSub munder limLow": "%s_{%s}",
        "msubsup sSubSup munderover": "%s_{%s}^{%s}",
        "mroot": "(%s)^{1/%s}",
        "rad": r"\sqrt[%s]{%s}",
        "nary": "_{%s}^{%s} %s",
        "func": "%s %s",
    }.items()
    for name in names.split()
}
_SEPARATORS = {"mtable": "; ", "m": "; ", "eqArr": "; ", "mtr": " ", "mr": " ", "d": ","}
_WRAPPERS = {"acc": r"\hat{%s}", "bar": r"\bar{%s}", "msqrt": r"\sqrt{%s}"}
_NEEDLESS = re.compile(r"(?<=[_^])\{(\w)\}|[_^]\{\}|(?<=\\sqrt)\[\]|[\u2061-\u2064]")
_DELIMITER = re.compile(r"^(?:\\[(\[]|\$\$?)|(?:\\[)\]]|\$\$?)$")


def tex_of_html(formula: LexborNode) -> str:
    """KaTeX and MathJax show a formula one way, and keep it in one or two others."""
    if typed := formula.css_first("annotation[encoding*=tex], [type^='math/tex']"):
        return typed.text()
    if kept := formula.css_first("[data-latex], img.latex"):
        return kept.attributes.get("data-latex") or kept.attributes.get("alt") or ""
    if math := formula.css_first("math"):
        return _NEEDLESS.sub(r"\1", _from_mathml(math, depth=0))
    return _DELIMITER.sub("", formula.text().strip())


def tex_of_word(equation: Element) -> str:
    return _NEEDLESS.sub(r"\1", _from_word(equation))


def _from_mathml(node: LexborNode, depth: int) -> str:
    check_depth(depth)
    parts = [_from_mathml(part, depth + 1) for part in node.iter() if part.tag != "annotation"]
    return _join(node.tag or "", parts) if parts else node.text().strip()


def _from_word(element: Element) -> str:
    def sign(name: str, usual: str) -> str:
        stated = element.find(f"*/{{*}}{name}")
        return usual if stated is None else "".join(stated.attrib.values())

    name = element.tag.rpartition("}")[2]
    parts = [_from_word(part) for part in element if not part.tag.endswith(("Pr", "}del"))]
    tex = (element.text or "") if name == "t" else _join(name, parts)
    if name == "d":
        return sign("begChr", "(") + tex + sign("endChr", ")")
    return sign("chr", "∫") + tex if name == "nary" else tex


def _join(name: str, parts: list[str]) -> str:
    if name in _FORMS and _FORMS[name].count("%s") == len(parts):
        return _FORMS[name] % tuple(parts)
    return _WRAPPERS.get(name, "%s") % _SEPARATORS.get(name, "").join(parts)
