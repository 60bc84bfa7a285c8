"""The error that bad input raises."""


class InputError(ValueError):
    """The data or a setting cannot be used. The message names the cause and is fit to show to users."""
