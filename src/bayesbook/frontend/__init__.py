"""What the JupyterLab extension asks of Python, through a kernel and never through the server.

A request names a function here and gives its arguments. `extension/src/python.ts` sends it.
"""

import json
from importlib import import_module

from IPython.display import publish_display_data

from bayesbook.errors import UserError
from bayesbook.render.pages import render

_REPLY = "application/vnd.bayesbook.reply+json"
_ABOUT_A_NOTEBOOK = ("warm", "roles", "practice_form")


def answer(request: str) -> None:
    asked = json.loads(request)
    publish_display_data({_REPLY: reply_to(asked["action"], asked["values"])})


def reply_to(action: str, values: dict[str, object]) -> object:
    module = import_module(f"{__name__}.{'cells' if action in _ABOUT_A_NOTEBOOK else 'home'}")
    try:
        return getattr(module, action)(**values)
    except (UserError, OSError) as error:
        return {"html": render("home/said.html", lines=[str(error)])}
