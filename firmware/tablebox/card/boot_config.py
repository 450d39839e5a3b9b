"""The box's lines in config.txt: `add FILE` or `remove FILE`. Prints "changed" if so.

None of them drives a pin: the bootloader would go on doing so after the box had been rewired.
"""

import re
import sys
from pathlib import Path

from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.words.text import Text

BEGIN = "# tablebox begin: the installer rewrites these lines"
END = "# tablebox end"
BLOCK = re.compile(rf"^{BEGIN}\r?\n.*?^{END}(\r?\n|\Z)", re.MULTILINE | re.DOTALL)
DAMAGED = Text('the "# tablebox" lines are damaged: delete them and what is between them')


def without_block(config: str) -> str:
    rest = BLOCK.sub("", config, count=1)
    if BEGIN in rest or END in rest or config.count(BEGIN) > 1:
        raise Invalid(DAMAGED)
    return rest


def with_block(config: str) -> str:
    lines = [
        BEGIN,
        "[all]",  # the file may end inside a section for one model
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
        "dtparam=spi=on",
        END,
    ]
    newline = "\r\n" if "\r\n" in config else "\n"
    block = newline.join(lines) + newline
    if without_block(config) != config:
        return BLOCK.sub(block, config)  # in place, so that the owner's later lines still win
    return config + (newline if config and not config.endswith("\n") else "") + block


def main(action: str, file: str) -> None:
    path = Path(file)
    try:
        old = path.read_bytes().decode("latin-1")  # keeps every byte, whatever the encoding
        new = with_block(old) if action == "add" else without_block(old)
        if new != old:
            replace_file(path, new.encode("latin-1"))
            print("changed")
    except (OSError, ValueError, Refusal) as error:
        sys.exit(f"{path}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
