"""The one error that users are meant to read."""


class InputError(ValueError):
    """A file, image, calibration or setting cannot be used. The message names the cause."""
