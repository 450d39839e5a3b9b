import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tablebox.cli import main

ROWS = ["1000000000,3,0", "1000180000,1,0", "1080000000,3,1", "1090000000,1,1"]
CLEAN = "\n".join(["t_ns,seat,level", *ROWS]) + "\n"
ANSWER = '{"t_ns": 1000000000, "order": [3, 1], "gaps_us": [0, 180], "tie": false}\n'


@pytest.fixture
def judge(tmp_path, capsys):
    def judge(content, *flags):
        path = tmp_path / "trace.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["judge", str(path), *flags]), *capsys.readouterr()

    return judge


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.upper().rstrip(),
        CLEAN.replace("1000180000", '"1,000,180,000"').replace("1080000000", "1.080000000E+09"),
        CLEAN + "# that was close\n",
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace(",0\n", ",0.0\n"),
        "Friday's dispute\n\n" + CLEAN,
        "A title\n" * 19 + CLEAN,
        CLEAN.replace(",0\n", ",0.00\n"),
        CLEAN.replace(",3,", ', "3",'),
        CLEAN.replace(",", "   "),
        CLEAN + "# " + "x" * 997 + "\n",
        "Спор в пятницу\n".encode("cp1251") + CLEAN.encode(),
        "\n".join(",".join(f'"{cell}"' for cell in row.split(",")[::-1]) for row in CLEAN.split()),
        CLEAN.replace("\n", ",note\n"),
    ],
)
def test_a_trace_as_people_save_it_reads_like_a_clean_one(judge, content):
    assert judge(content, "--json") == (0, ANSWER, "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "row 1: expected the header t_ns,seat,level"),
        ("\n".join(ROWS), "row 1: expected the header"),
        (CLEAN + "1100000000,5,0\n", "row 6: seat must be 1 to 4, not 5"),
        (CLEAN + "1100000000,1,2\n", "row 6: level must be 0 or 1, not 2"),
        (CLEAN + "1100000000,1\n", "row 6: level is missing"),
        (CLEAN + "1.1E+09,1,0\n", "row 6: t_ns is rounded, to 1.1E+09"),
        (CLEAN + "1.10000001E+09,1,0\n", "row 6: t_ns is rounded"),
        (CLEAN + "#VALUE!,1,0\n", "row 6: t_ns must be a whole number, not '#VALUE!'"),
        (CLEAN + "-1100000000,1,0\n", "row 6: t_ns must be a whole number"),
        (CLEAN + "1100000000.5,1,0\n", "row 6: t_ns must be a whole number"),
        ("t_ns;seat;level\n1.000;1;0\n", "row 2: t_ns must be a whole number"),
        (CLEAN + "1" * 20 + ",1,0\n", "row 6: t_ns must be a whole number"),
        (CLEAN + "x" * 99 + ",1,0\n", f"not '{'x' * 40}'"),
        ("t_ns,seat,level,seat\n", "row 1: two columns are named seat"),
        ("A title\n" * 20 + CLEAN, "row 1: expected the header"),
        (CLEAN + "\0\0\n1100000000,1,0\n", "row 6: not UTF-8"),
        (CLEAN + "# " + "x" * 998 + "\n", "row 6: longer than 1000 characters"),
        (CLEAN + "11\0,1,0\n", "row 6: not UTF-8"),
        (CLEAN + "NaN,1,0\n", "row 6: t_ns must be a whole number"),
        (CLEAN + "1" * 40 + ",1,0\n", "row 6: t_ns must be a whole number"),
        (CLEAN + "1,100,1,0\n", "row 6: 4 values under 3 columns"),
        (CLEAN + "1085000000,1,0\n", "row 6: t_ns goes back in time for seat 1"),
        (CLEAN + "5,2,0\n", "row 6: t_ns is over 102 ms out of order"),
        (CLEAN + "9" * 2000, "row 6: longer than 1000 characters"),
        (CLEAN.encode("utf-16"), "row 1: not UTF-8"),
    ],
)
def test_a_bad_trace_is_refused_by_row_and_cause(judge, content, cause):
    status, _, error = judge(content)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


def test_the_table_names_the_winner_and_ties(judge):
    _, table, _ = judge(CLEAN + "3000000000,2,0\n3000020000,4,0\n")
    assert [line.split(maxsplit=2) for line in table.splitlines()[1:]] == [
        ["1", "1.000", "seat 3 first, seat 1 +0.180 ms"],
        ["2", "3.000", "seat 2 and seat 4 tie"],
    ]


def test_no_presses_is_no_error(judge):
    assert judge("t_ns,seat,level\n", "--json") == (0, "", "")


@example(at=67, cut=9, junk=b"")
@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.binary(max_size=9) | st.text('019,;"\n\r -²٣', max_size=9).map(str.encode),
)
def test_any_trace_is_read_or_refused_in_one_line(judge, at, cut, junk):
    status, out, error = judge(CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :], "--json")
    warnings = [line for line in error.splitlines() if "power cut" in line]
    assert (status, error.count("\n") - len(warnings)) in ((0, 0), (2, 1))
    assert all(json.loads(line)["order"] for line in out.splitlines())


def slaps(*hands):
    rows = [(ms + held, seat, level) for seat, ms in hands for held, level in ((0, 0), (60, 1))]
    return "t_ns,seat,level\n" + "".join(f"{t}000000,{s},{v}\n" for t, s, v in sorted(rows))


@pytest.mark.parametrize(
    ("flags", "orders"),
    [
        ([], [[4, 2], [2], [3], [1]]),
        (["--verdicts"], [[4, 2, 3], [1]]),
        (["--verdicts", "--without", "2"], [[4, 3], [1]]),
    ],
)
def test_verdicts_are_grouped_as_by_the_referee_only_when_asked(judge, flags, orders):
    _, out, _ = judge(
        slaps((4, 1000), (2, 1080), (2, 1600), (3, 3900), (1, 6900)), "--json", *flags
    )
    assert [json.loads(line)["order"] for line in out.splitlines()] == orders


def test_verdicts_stand_as_long_as_the_settings_say(judge, tmp_path):
    (config := tmp_path / "quick.toml").write_text("[timings]\nverdict_ms = 1000")
    _, out, _ = judge(slaps((4, 1000), (2, 2000)), "--json", "--verdicts", "--config", str(config))
    assert [json.loads(line)["order"] for line in out.splitlines()] == [[4], [2]]


@pytest.mark.parametrize("kept", range(1, len("2000000000,2,") + 1))
def test_a_last_row_that_a_power_cut_tore_costs_no_race(judge, kept):
    status, out, warning = judge(CLEAN + "2000000000,2,0"[:kept], "--json")
    assert (status, out) == (0, ANSWER)
    assert "row 6 is cut short" in warning


@pytest.mark.parametrize("torn", ["", "20000", "2000000000,2,"])
@pytest.mark.parametrize("lost", [1, 4096])
def test_the_nul_bytes_that_a_power_cut_leaves_cost_no_race(judge, torn, lost):
    status, out, warning = judge(CLEAN + torn + "\0" * lost, "--json")
    assert (status, out, warning.count("\n"), "power cut" in warning) == (0, ANSWER, 1, True)


def test_a_second_race_is_a_verdict_of_its_own(judge):
    _, out, _ = judge(slaps((1, 1000), (2, 1040), (2, 3500), (1, 3530)), "--json", "--verdicts")
    assert [json.loads(line)["order"] for line in out.splitlines()] == [[1, 2], [2, 1]]


@pytest.mark.parametrize(("late_ns", "status"), [(102_000_000, 0), (102_000_001, 2)])
def test_a_row_may_be_just_as_late_as_a_stall_can_make_it(judge, late_ns, status):
    assert judge(f"t_ns,seat,level\n{10**9},1,0\n{10**9 - late_ns},2,0\n")[0] == status


def test_a_stamp_may_have_all_nineteen_digits_and_a_wide_margin_is_in_milliseconds(judge):
    _, table, _ = judge(f"t_ns,seat,level\n{10**18},2,0\n{10**18 + 400_000_000},1,0\n")
    assert table.endswith("seat 2 first, seat 1 +400.000 ms\n")
