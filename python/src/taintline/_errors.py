class SetupError(Exception):
    """Taintline is set up wrongly, as with a bad key or an unknown policy. Trying again will not help."""


class NoVerdict(Exception):
    """A step ended without the server's word. It never leaves this package: the step is marked `unchecked`."""


class Refused(NoVerdict):
    """The server read the request and will not take it, as when it is too large."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
