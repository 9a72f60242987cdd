"""Who may read a file, asked of the system."""

import ctypes
import re
import sys


def is_private(path):
    if sys.platform != "win32":
        return not path.stat().st_mode & 0o077
    from gmd.base.windows import user_id

    security, access_list = ctypes.WinDLL("advapi32"), 4
    descriptor, size, text = ctypes.create_string_buffer(4096), ctypes.c_ulong(), ctypes.c_wchar_p()
    assert security.GetFileSecurityW(str(path), access_list, descriptor, 4096, ctypes.byref(size))
    assert security.ConvertSecurityDescriptorToStringSecurityDescriptorW(
        descriptor, 1, access_list, ctypes.byref(text), None
    )
    allowed = set(re.findall(r"\(A;[^)]*;([^;)]+)\)", text.value))
    return bool(allowed) and allowed <= {
        user_id(),
        "SY",
        "LA",
    }  # LA is how an administrator's own id is shown
