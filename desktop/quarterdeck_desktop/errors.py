"""Errors that the GM is told of in so many words."""


class StorageError(Exception):
    """A file could not be read or written. The message names the cause."""


class InUseError(StorageError):
    """Nothing is wrong with the file, but another copy of Quarterdeck has it."""


class DoubtfulLockError(InUseError):
    """The file is locked, but nothing here can tell whether the lock's owner is still running."""
