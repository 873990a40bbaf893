"""Why a player's file was refused, in a form that can still be translated."""

from typing import Self


class Cause(str):
    """The English sentence, as the command line prints it, which remembers how it was made.

    `tr` translates one from its template, whether it is given as the text or as a value.
    """

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        cause = super().__new__(cls, template.format(**values) if values else template)
        cause.template, cause.values = template, values
        return cause
