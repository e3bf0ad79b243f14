"""HTML from templates. Everything is escaped unless a filter here says otherwise."""

from functools import lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from bayesbook.facts import facts

# Messages can quote a student, so they get no links, images or HTML.
_MESSAGES = MarkdownIt("zero", {"breaks": True}).enable(["emphasis", "backticks", "newline"])


@lru_cache(maxsize=4096)
def markdown(message: str) -> Markup:
    return Markup(_MESSAGES.renderInline(message))


def plain(message: str) -> str:
    """A message without its Markdown, for a terminal or a spreadsheet."""
    tokens = _MESSAGES.parseInline(message)[0].children or []
    return "".join("\n" if token.type == "softbreak" else token.content for token in tokens)


_TEMPLATES = Environment(
    loader=PackageLoader("bayesbook.render"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["markdown"] = markdown
_TEMPLATES.globals["facts"] = facts


def render(template: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)
