"""`python -m … REPORT SETTINGS <DRAFT`: the installed doctor's way to the caller's own files.

With an empty draft, it only checks that the report could be written.
"""

import sys
from pathlib import Path

from tablebox.commands.language import complain
from tablebox.doctor.report import REPORT
from tablebox.errors import Refusal
from tablebox.files import check_output, write_output

if __name__ == "__main__":
    report, settings = map(Path, sys.argv[1:])
    try:
        check_output(report, REPORT, [settings])
        if draft := sys.stdin.buffer.read():
            write_output(report, draft, REPORT)
    except Refusal as refusal:
        complain(refusal)
        sys.exit(1)
