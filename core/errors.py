from typing import TypedDict


class InputError(Exception):
    """Something the user can put right. The message is shown to them as it is.

    `option` is the command-line option that answers it, which pages have no use for.
    """

    def __init__(self, message: str, *, option: str = "") -> None:
        super().__init__(message)
        self.option = option


class Rejection(TypedDict):
    """One part of an input that was left out, while the rest went in."""

    item: str
    reason: str
