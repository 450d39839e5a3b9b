"""macOS cannot be run here, so this takes away the names that only Linux has, and tries the box."""

import subprocess
import sys
from pathlib import Path

import pytest

ONLY_ON_LINUX = {
    "errno": "EREMOTEIO EL2NSYNC ECHRNG ENONET ECOMM EBADFD EUCLEAN ENOMEDIUM EMEDIUMTYPE ENOKEY",
    "os": "O_PATH O_TMPFILE O_DIRECT O_NOATIME fdatasync pipe2 eventfd memfd_create pidfd_open "
    "getrandom getxattr setxattr listxattr posix_fadvise posix_fallocate sched_getaffinity "
    "sched_setaffinity sched_setscheduler SCHED_BATCH getresuid setresuid copy_file_range splice",
    "signal": "SIGPWR SIGPOLL SIGCLD SIGRTMIN SIGRTMAX SIGSTKFLT sigtimedwait sigwaitinfo "
    "pidfd_send_signal",
    "fcntl": "F_SETPIPE_SZ F_GETPIPE_SZ F_NOTIFY F_SETLEASE F_SETSIG F_ADD_SEALS LOCK_MAND",
    "select": "epoll",
    "time": "CLOCK_BOOTTIME",
}
PROGRAM = """
import importlib, sys
for module, names in {names!r}.items():
    for name in names.split():
        vars(importlib.import_module(module)).pop(name, None)
sys.modules["gpiod"] = None
import pytest
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", "-m", "not linux_only", *sys.argv[1:]]))
"""
TRIED = [
    "tests/devices/test_displays.py",
    "tests/doctor/test_doctor.py",
    "tests/simulator/test_window.py",
]


@pytest.mark.slow
@pytest.mark.linux_only("the other systems lack these names of themselves")
def test_the_buses_the_doctor_and_the_window_need_no_name_of_linuxs_own():
    command = [sys.executable, "-c", PROGRAM.format(names=ONLY_ON_LINUX), *TRIED]
    run = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:]
