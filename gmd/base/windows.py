"""The few calls to Windows that Python does not wrap. Import it on Windows only."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, wintypes
from functools import cache
from pathlib import Path

assert sys.platform == "win32"

import msvcrt  # noqa: E402

_TOKEN_QUERY, _TOKEN_USER, _THIS_PROCESS = 0x8, 1, wintypes.HANDLE(-1)
_ACCESS_LIST, _NOT_INHERITED = 0x4, 0x8000_0000
_KEEPS_NO_ACCESS_LISTS = (1, 50)  # the errors of a FAT drive
_QUICK_EDIT, _EXTENDED_FLAGS = 0x40, 0x80

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_security = ctypes.WinDLL("advapi32", use_last_error=True)


def _require(succeeded: int) -> None:
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())


@cache
def user_id() -> str:
    """The SID of the user whom this process runs as."""
    token, size, text = wintypes.HANDLE(), wintypes.DWORD(), wintypes.LPWSTR()
    user = (ctypes.c_void_p * 32)()  # a pointer to the SID, then room for the SID itself
    _require(_security.OpenProcessToken(_THIS_PROCESS, _TOKEN_QUERY, byref(token)))
    try:
        _require(_security.GetTokenInformation(token, _TOKEN_USER, user, ctypes.sizeof(user), byref(size)))
    finally:
        _kernel.CloseHandle(token)
    _require(_security.ConvertSidToStringSidW(ctypes.c_void_p(user[0]), byref(text)))
    return str(text.value)


def keep_to_user(path: Path) -> None:
    """Shut out all but this user and the system. A folder passes that on to what is made in it."""
    inherited = "OICI" if path.is_dir() else ""
    rules = "D:P" + "".join(f"(A;{inherited};FA;;;{who})" for who in (user_id(), "SY"))
    descriptor = ctypes.c_void_p()
    _require(
        _security.ConvertStringSecurityDescriptorToSecurityDescriptorW(rules, 1, byref(descriptor), None)
    )
    try:
        done = _security.SetFileSecurityW(
            str(path), wintypes.DWORD(_ACCESS_LIST | _NOT_INHERITED), descriptor
        )
        _require(done or ctypes.get_last_error() in _KEEPS_NO_ACCESS_LISTS)
    finally:
        _kernel.LocalFree(descriptor)


def console_mode(descriptor: int) -> int | None:
    """None unless the descriptor is a console. `isatty` also says yes to NUL."""
    mode = wintypes.DWORD()
    try:
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
    except OSError:
        return None
    return mode.value if _kernel.GetConsoleMode(handle, byref(mode)) else None


@contextmanager
def calling_on_ctrl_c(stop: Callable[[], object]) -> Iterator[None]:
    """Also on Ctrl+Break. It is called at once, where Python's handler would wait for a wait to end."""

    def on_event(_event: int) -> bool:
        stop()
        return True

    handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_event)
    _kernel.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(handler, False)


@contextmanager
def ignoring_clicks() -> Iterator[None]:
    """A click in a console starts a selection, which holds up the program at its next line of output."""
    if (mode := console_mode(0)) is None:
        yield
        return
    console = wintypes.HANDLE(msvcrt.get_osfhandle(0))
    _kernel.SetConsoleMode(console, mode & ~_QUICK_EDIT | _EXTENDED_FLAGS)
    try:
        yield
    finally:
        _kernel.SetConsoleMode(console, mode)
