"""How far a long read has come, shared between the thread that reads and the window."""


class CancelledError(Exception):
    """The GM gave up waiting."""


class Progress:
    def __init__(self) -> None:
        self.share = 0.0
        self.cancelled = False

    def reach(self, share: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.share = share
