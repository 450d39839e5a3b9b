"""`tablebox card` and `make image`, on copies of what a boot drive holds."""

import io
import lzma
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tablebox.card import drive as card
from tablebox.card.old_settings import bring
from tablebox.card.wheels import OUR_WHEEL, PINNED, our_wheel
from tablebox.cli import main
from tablebox.errors import Refusal
from tablebox.settings import load_settings
from tests.card.boot_drive import CMDLINE, IMAGERS_WORDS, OFFICIAL, WITH_IMAGER, make_image, write
from tools import image

NOT_BROUGHT = ("lgpio", "spidev", "setuptools", "pip")  # the OS has two, and a Pi needs no other


def fetch(python):
    return {f"pillow-cp{python}.whl": python.encode(), "pure.whl": b"both"}


def content(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def drive(tmp_path):
    return write(tmp_path / "bootfs", OFFICIAL)


def test_it_adds_its_folder_and_to_two_files_and_twice_is_as_once(drive):
    card.prepare(drive, fetch)
    once = content(drive)
    assert {name for name in OFFICIAL if once[name] != OFFICIAL[name]} == {
        "cmdline.txt",
        "config.txt",
    }
    assert all(name.startswith("tablebox/") for name in once.keys() - OFFICIAL.keys())
    assert once["cmdline.txt"].decode() == f"{CMDLINE} {' '.join(card.TRIGGER)}\n"
    assert once["config.txt"].startswith(OFFICIAL["config.txt"])
    assert b"dtparam=spi=on" in once["config.txt"]
    assert not any(b"\r" in text for name, text in once.items() if "/install/" in name)
    card.prepare(drive, fetch)
    assert content(drive) == once


def test_an_upgrade_keeps_the_users_files_and_drops_old_wheels(drive):
    card.prepare(drive, fetch)
    theirs = {"tablebox/settings.toml": b"\xef\xbb\xbf#\r\n", "tablebox/boards/a.toml": b"a"}
    write(drive, theirs | {"cmdline.txt": CMDLINE.encode() + b"    \n", "notes.txt": b"mine"})
    card.prepare(drive, lambda _: {"new.whl": b"new"})
    after = content(drive)
    assert after.items() >= (theirs | {"notes.txt": b"mine"}).items()
    assert [name for name in after if ".whl" in name] == ["tablebox/install/wheels/new.whl"]
    assert after["cmdline.txt"].count(b"systemd.run=") == 1


def test_only_the_first_line_is_changed_and_bookworms_fix_up_would_leave_it_alone(drive):
    write(drive, {"cmdline.txt": f"{CMDLINE}\r\n#old: root=/dev/sda2\r\n".encode()})
    card.prepare(drive, fetch)
    first, second = (drive / "cmdline.txt").read_text().splitlines()
    assert (first.count("root="), second) == (1, "#old: root=/dev/sda2")
    assert "/boot/" not in first


def test_imagers_script_stays_in_charge_and_calls_ours_before_it_can_be_cut_off(drive):
    write(drive, WITH_IMAGER)
    for _ in range(2):
        card.prepare(drive, fetch)
    assert (drive / "cmdline.txt").read_text().strip().endswith(IMAGERS_WORDS)
    first, ours, *rest = (drive / "firstrun.sh").read_bytes().splitlines(keepends=True)
    assert b"".join([first, *rest]) == WITH_IMAGER["firstrun.sh"]
    assert b"first-boot.sh" in ours
    assert b"/boot/" not in ours


@pytest.mark.parametrize(
    ("added", "removed", "cause"),
    [
        ({}, "kernel8.img", "not the boot drive"),
        ({}, "cmdline.txt", "not the boot drive"),
        ({"kernel7.img": b""}, None, "32-bit"),
        ({}, "initramfs8", "before Bookworm"),
        ({"cmdline.txt": b"root=a systemd.run=/boot/theirs.sh"}, None, "already runs"),
        ({"cmdline.txt": CMDLINE.encode("utf-16")}, None, "cmdline.txt is damaged"),
        ({"config.txt": b"# tablebox end"}, None, "lines are damaged"),
    ],
)
def test_any_other_folder_is_refused_and_left_as_it_was(drive, capsys, added, removed, cause):
    write(drive, added)
    if removed:
        (drive / removed).unlink()
    before = content(drive), sorted(drive.rglob("*"))
    assert main(["card", str(drive)]) == 2
    assert cause in capsys.readouterr().err
    assert (content(drive), sorted(drive.rglob("*"))) == before


def test_with_no_network_or_no_room_nothing_is_written(drive, monkeypatch, capsys):
    failed = subprocess.CompletedProcess([], 1, "", "WARNING: Retrying\nERROR: no route")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    assert main(["card", str(drive)]) == 2
    assert "is there a network? ERROR: no route" in capsys.readouterr().err
    full = shutil.disk_usage(drive)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    with pytest.raises(Refusal, match="has room for 0 MB"):
        card.prepare(drive, fetch)
    assert content(drive) == OFFICIAL


def test_the_pinned_wheels_meet_every_need_of_the_box_and_of_each_other():
    lines = [line for line in PINNED.read_text().splitlines() if not line.startswith("#")]
    pins = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines)}
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    ours = [*project["dependencies"], *project["optional-dependencies"]["pi"]]
    theirs = [
        need
        for each in metadata.distributions()
        if pins.get(canonicalize_name(each.name)) == each.version
        for need in each.requires or ()
    ]
    on_a_pi = {"sys_platform": "linux", "platform_system": "Linux", "extra": ""}
    for need in map(Requirement, ours + theirs):
        name = canonicalize_name(need.name)
        if name not in NOT_BROUGHT and (not need.marker or need.marker.evaluate(on_a_pi)):
            assert pins.get(name, "0") in need.specifier and name in pins, need


def test_our_wheel_is_always_the_same_and_holds_the_whole_box(tmp_path):
    wheel = our_wheel()
    assert wheel == our_wheel()
    zipfile.ZipFile(io.BytesIO(wheel)).extractall(tmp_path)
    assert metadata.Distribution.at(next(tmp_path.glob("*.dist-info"))).version in OUR_WHEEL
    check = "import tablebox.cli as c; assert c.__file__.startswith(__import__('os').getcwd())"
    program = f"{check}; raise SystemExit(c.main(['board', 'export']))"
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True, capture_output=True)
    assert any(tmp_path.rglob("*.ogg")) and (tmp_path / "tablebox/card/system/tablebox").exists()


@pytest.mark.linux_only("it runs a Pi's shell script")
def test_the_first_boot_leaves_a_unit_and_takes_its_trigger_out_in_place(drive, tmp_path):
    card.prepare(drive, fetch)
    script, size = drive / card.INSTALL / "first-boot.sh", (drive / "cmdline.txt").stat().st_size
    script.write_text(script.read_text().replace("/etc/systemd", f"{tmp_path}/systemd"))
    script.write_text(script.read_text().replace("sync\n", "true\n"))  # not the laptop's disks
    script.write_text(script.read_text().replace("/etc/fstab", f"{tmp_path}/fstab"))
    script.write_text(script.read_text().replace("sync &&", "true &&"))
    fstab = "PARTUUID=1-01  /boot/firmware  vfat    defaults{}  0  2\n#x /boot/firmware vfat ro\n"
    (tmp_path / "fstab").write_text(fstab.format(""))
    for _ in range(2):
        subprocess.run(["sh", script], check=True)
    assert (tmp_path / "fstab").read_text() == fstab.format(",utf8")
    assert (drive / "cmdline.txt").read_text() == CMDLINE.ljust(size - 1) + "\n"
    assert (tmp_path / "systemd/system/multi-user.target.wants/tablebox-card.service").exists()


@pytest.mark.skipif(not shutil.which("mformat"), reason="it needs mtools")
def test_an_image_gets_what_a_card_gets_and_the_official_file_stays(drive, tmp_path, monkeypatch):
    official = tmp_path / "lite.img.xz"
    official.write_bytes(
        packed := lzma.compress(make_image(tmp_path / "raw", 8).read_bytes(), preset=0)
    )
    monkeypatch.setattr(
        image.change_boot_drive, "__defaults__", (lambda d: card.prepare(d, fetch),)
    )
    made, seen = image.main(official, tmp_path / "build"), []
    image.change_boot_drive(made, lambda folder: seen.append(content(folder)))
    card.prepare(drive, fetch)
    assert (seen, official.read_bytes(), made.name) == (
        [content(drive)],
        packed,
        "tablebox-lite.img",
    )
    with pytest.raises(Refusal, match="no image of a card"):
        image.main(drive / "config.txt", tmp_path / "build")
    assert list(made.parent.iterdir()) == [made]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {"issue.txt": b"Raspberry Pi reference\nGenerated using pi-gen, abc, stage4\n"},
            "desktop",
        ),
        ({"cmdline.txt": f"overlayroot=tmpfs {CMDLINE}".encode()}, "overlay"),
    ],
)
def test_a_card_that_cannot_work_is_refused_by_name(drive, files, cause):
    before = content(write(drive, files))
    with pytest.raises(Refusal, match=cause):
        card.prepare(drive, fetch)
    assert content(drive) == before


def test_a_locked_card_is_refused_before_any_download(drive, monkeypatch):
    def locked(path, mode="r", *others, open_=Path.open, **options):
        if {*mode} & {*"w+"}:
            raise PermissionError("The media is write protected")
        return open_(path, mode, *others, **options)

    monkeypatch.setattr(Path, "open", locked)
    with pytest.raises(Refusal, match="LOCK"):
        card.prepare(drive, lambda _: pytest.fail("it downloaded"))


def test_a_lite_card_says_stage_2_and_is_taken(drive):
    card.prepare(write(drive, {"issue.txt": b"Generated using pi-gen, abc, stage2\n"}), fetch)
    assert (drive / "tablebox/install/install.sh").exists()


@pytest.mark.parametrize("is_broken", [False, True])
def test_an_upgrade_by_a_card_drops_no_pin_setting(tmp_path, is_broken):
    (old := tmp_path / "old.toml").write_text(
        'sound = false\n[Pins]\nbuttons = [4, 6, 13, 19]\n[names]\ncat = "Маша \\"М\\""', "utf-8"
    )
    (new := tmp_path / "settings.toml").write_text('language = "en"' + "}" * is_broken)
    for _ in range(2):  # a power cut has it run again
        bring(old, new)
    assert load_settings(new) == replace(load_settings(old), language="ru" if is_broken else "en")
    assert (tmp_path / "settings-of-the-card.toml").exists() == is_broken
