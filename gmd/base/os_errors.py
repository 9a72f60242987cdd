"""What the operating system says of a file or a connection, in the current language."""

from gmd.base.language import tr_finished, translatable

# Python takes these from the C library, which is English on every system. Windows words the rest itself.
_REASONS = (
    translatable("No such file or directory"),
    translatable("Permission denied"),
    translatable("Operation not permitted"),
    translatable("Is a directory"),
    translatable("Not a directory"),
    translatable("File exists"),
    translatable("File name too long"),
    translatable("Invalid argument"),
    translatable("No space left on device"),
    translatable("Read-only file system"),
    translatable("Input/output error"),
    translatable("Address already in use"),
    translatable("[Errno {number}] Connection refused"),
    translatable("[Errno {number}] Connection reset by peer"),
    translatable("[Errno {number}] Broken pipe"),
    translatable("[Errno {number}] Network is unreachable"),
    translatable("[Errno {number}] No route to host"),
    translatable("[Errno {number}] Name or service not known"),
    translatable("[Errno {number}] nodename nor servname provided, or not known"),
    translatable("[Errno {number}] getaddrinfo failed"),
    translatable("[Errno {number}] Temporary failure in name resolution"),
    translatable("timed out"),
    translatable("The read operation timed out"),
    translatable("Connection unexpectedly closed"),
    translatable("socket error: EOF"),
)


def reason_of(error: OSError) -> str:
    """Why a file or a port could not be used, without its name."""
    return tr_finished((error.strerror or str(error)).partition(" (while ")[0], *_REASONS)


def network_reason(error: Exception) -> str:
    return tr_finished(str(error), *_REASONS) or type(error).__name__
