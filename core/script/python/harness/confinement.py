"""Shuts this process in for good, on Linux: it can compute, and use its standard streams."""
from __future__ import annotations

import importlib
import os
import struct
import sys

import library

MOST_BYTES = 256 << 20  # beyond what Python has taken by then

# What the library's modules, and Python itself, import only when they first need it.
LATE_IMPORTS = """annotationlib copyreg encodings.ascii encodings.latin_1 encodings.unicode_escape
    encodings.utf_16 encodings.utf_32 inspect narrator tokenize unicodedata warnings weakref
    """.split()

# By processor: its number in linux/audit.h, and those of the system calls that stay allowed. They
# are read, write, mmap, munmap, mremap, brk, madvise, futex, rt_sigprocmask, rt_sigreturn, exit and
# exit_group.
PROCESSORS = {
    "x86_64": (0xc000003e, (0, 1, 9, 11, 25, 12, 28, 202, 14, 15, 60, 231)),
    "aarch64": (0xc00000b7, (63, 64, 222, 215, 216, 214, 233, 98, 135, 139, 93, 94)),
}
LOAD, JUMP_IF_EQUAL, RETURN = 0x20, 0x15, 0x06
ALLOW, DENY = 0x7fff0000, 0x00050001  # the second fails the call with EPERM
PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER = 22, 38, 2


def filter_for(processor: int, allowed: tuple[int, ...]) -> bytes:
    """A BPF program. A jump counts the instructions that it skips."""
    count = len(allowed)
    program = [(LOAD, 0, 0, 4), (JUMP_IF_EQUAL, 0, count + 1, processor), (LOAD, 0, 0, 0),
               *[(JUMP_IF_EQUAL, count - place, 0, call) for place, call in enumerate(allowed)],
               (RETURN, 0, 0, DENY), (RETURN, 0, 0, ALLOW)]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in program)


def shut_in() -> None:
    import ctypes
    import resource
    program = filter_for(*PROCESSORS[os.uname().machine])
    for name in library.MODULES:
        library.module_named(name)
    for name in LATE_IMPORTS:
        if name != "annotationlib" or sys.version_info >= (3, 14):
            importlib.import_module(name)
    sys.path.clear()
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_char_p, ctypes.c_ulong, ctypes.c_ulong]
    with open("/proc/self/statm", "rb") as sizes:
        taken = int(sizes.read().split()[0]) * resource.getpagesize()
    os.closerange(3, 1 << 16)
    resource.setrlimit(resource.RLIMIT_AS, (taken + MOST_BYTES,) * 2)
    for limit in (resource.RLIMIT_CORE, resource.RLIMIT_FSIZE, resource.RLIMIT_NOFILE,
                  resource.RLIMIT_NPROC):
        resource.setrlimit(limit, (0, 0))
    held = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(held))
    if prctl(PR_SET_NO_NEW_PRIVS, 1, None, 0, 0) or prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
                                                          header, 0, 0):
        raise OSError(ctypes.get_errno(), "seccomp was refused")
    try:
        os.stat("/")
    except PermissionError:
        return
    raise OSError("seccomp has no effect")  # as under some emulators


def confine() -> str:
    """Why that could not be done, or nothing."""
    if sys.platform != "linux":
        return "this system has no sandbox for Python"
    if os.uname().machine not in PROCESSORS or sys.maxsize < 1 << 32:
        return "there is no sandbox for Python on this processor"
    try:
        shut_in()
    except (ImportError, OSError, ValueError) as error:
        return f"Python's sandbox could not be set up here ({error})"
    return ""
