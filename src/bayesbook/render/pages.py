"""HTML from templates. Everything is escaped unless a filter here says otherwise."""

import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from bayesbook.facts import facts
from bayesbook.marking.notation import MATHEMATICS, as_mathml, as_text, formula_in
from bayesbook.marking.verdict import Status, Verdict

# These messages can quote what a student typed, in which a dollar sign is only a dollar sign.
_QUOTING = (Status.UNREADABLE, Status.BLANK, Status.ERROR)
_MATHML = re.compile(r'<math alttext="([^"]*)".*?</math>', re.DOTALL)


def _formula(state: StateInline, silent: bool) -> bool:
    found = MATHEMATICS.match(state.src, state.pos, state.posMax)
    if not found or not (latex := formula_in(found)):
        return False
    if not silent:
        token = state.push("formula", "math", 0)
        token.content, token.meta = latex, {"display": bool(found["display"])}
    state.pos = found.end()
    return True


def _with_mathematics(parser: MarkdownIt) -> MarkdownIt:
    parser.inline.ruler.before("backticks", "formula", _formula)
    parser.add_render_rule("formula", lambda _, tokens, n, *rest: _as_mathml(tokens[n]))
    return parser


def _as_mathml(token: Token) -> str:
    spoken = escape(as_text(token.content))
    return as_mathml(token.content, **token.meta).replace("<math", f'<math alttext="{spoken}"', 1)


def _inline(*more: str) -> MarkdownIt:
    """With no links, images or HTML."""
    return MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "backticks", "newline", *more])


_MESSAGES = _inline()
_OUR_LINES = _with_mathematics(_inline("escape"))
_OUR_PROSE = _with_mathematics(MarkdownIt("commonmark", {"html": False}).enable("table"))


@lru_cache(maxsize=4096)
def markdown(message: str) -> Markup:
    """A message that may quote a student."""
    return Markup(_MESSAGES.renderInline(message))


@lru_cache(maxsize=4096)
def typeset(line: str) -> Markup:
    """A line that the course wrote, with its mathematics."""
    return Markup(_OUR_LINES.renderInline(line))


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    """Paragraphs, lists and tables that the course wrote, with their mathematics."""
    return Markup(_OUR_PROSE.render(text))


def explained(verdict: Verdict) -> Markup:
    """A verdict's message, without the reason that only its own student should see."""
    return (typeset if is_ours(verdict) else markdown)(verdict.without_reason)


def is_ours(verdict: Verdict) -> bool:
    return verdict.status not in _QUOTING


@lru_cache(maxsize=4096)
def plain(message: str, maths: bool = False) -> str:
    """A message without its Markdown, for a terminal or a spreadsheet."""
    tokens = (_OUR_LINES if maths else _MESSAGES).parseInline(message)[0].children or []
    return "".join(map(_as_text, tokens))


def _as_text(token: Token) -> str:
    if token.type == "formula":
        return as_text(token.content)
    return "\n" if token.type in ("softbreak", "hardbreak") else token.content


class _CompiledTemplates(FileSystemBytecodeCache):
    """Kept with Python's own bytecode, and like it done without where that is not allowed."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                super().dump_bytecode(bucket)


_TEMPLATES = Environment(
    bytecode_cache=_CompiledTemplates(str(Path(__file__).with_name("__pycache__"))),
    loader=PackageLoader("bayesbook.render"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {show.__name__: show for show in (markdown, typeset, prose, explained)}
_TEMPLATES.globals["facts"] = facts


def render(template: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def for_a_notebook(template: str, /, **values: object) -> str:
    """Each formula comes with a plain form, which shows only where the notebook is not trusted.

    There JupyterLab drops the MathML's tags, the `all` property and the `template` tag.
    """
    both = r'<span style="display:none;all:unset">\g<0></span><template>\1</template>'
    return _MATHML.sub(both, render(template, **values))
