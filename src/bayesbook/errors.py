"""The one error that is shown to people as a plain sentence."""


class UserError(ValueError):
    """Something that the user can put right. The message names the cause and the fix."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [str(self)]
