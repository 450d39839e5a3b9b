"""The installer's edits to config.txt, which the Pi needs whole in order to boot."""

from pathlib import Path

import pytest

from tablebox.card.boot_config import BEGIN, END, main, with_block, without_block

STOCK = "dtparam=audio=on\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n"


@pytest.mark.parametrize("config", ["", STOCK, STOCK.replace("\n", "\r\n")])
def test_adding_twice_is_adding_once_and_removing_undoes_it(config: str) -> None:
    added = with_block(config)
    assert with_block(added) == added
    assert without_block(added) == config


def test_the_lines_hold_for_every_model() -> None:
    assert with_block(STOCK.rstrip()).splitlines()[2:] == [
        "dtoverlay=dwc2,dr_mode=host",
        BEGIN,
        "[all]",
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
        "dtparam=spi=on",
        END,
    ]


def test_the_owners_later_lines_stay_later() -> None:
    slower = "dtparam=i2c_arm_baudrate=100000\n"
    assert with_block(with_block(STOCK) + slower) == with_block(STOCK) + slower


def test_an_upgrade_takes_out_the_line_that_had_the_bootloader_drive_a_pin() -> None:
    assert "gpio=" not in with_block(f"{STOCK}{BEGIN}\ngpio=17=op,dh\n{END}\n")


@pytest.mark.parametrize("damage", [f"{BEGIN}\n", f"{END}\n", f"{BEGIN}\nmine=1\n{BEGIN}\n{END}\n"])
def test_damaged_markers_are_refused_and_the_file_is_kept(tmp_path: Path, damage: str) -> None:
    path = tmp_path / "config.txt"
    path.write_text(damage + STOCK)
    with pytest.raises(SystemExit, match="damaged"):
        main("add", str(path))
    assert path.read_text() == damage + STOCK


def test_a_comment_in_any_encoding_survives(tmp_path: Path) -> None:
    path = tmp_path / "config.txt"
    original = "# звук\n".encode("cp1251")
    path.write_bytes(original)
    main("add", str(path))
    main("remove", str(path))
    assert path.read_bytes() == original
    assert list(tmp_path.iterdir()) == [path]
