import numpy as np
import pytest

from kernalign.data.files import delimited
from kernalign.data.notes import Ambiguity, Topic

PLAIN = ["4.25", "1.75", "9.35", "2.15", "7.45", "3.05", "8.65", "5.55", "6.15", "0.45"]


def one_column(cells, other="7"):
    return "a;b\n" + "".join(f"{other};{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,5", "1.234,5", "2.000"], [1.5, 1234.5, 2000]),
        (["1.5", "1,234.5", "2,000"], [1.5, 1234.5, 2000]),
        (["1.234.567", "2.000", "12"], [1234567, 2000, 12]),
        (["0,125", "1,234", "2"], [0.125, 1.234, 2]),
        (["1\xa0234,5", "12 000", "1'500"], [1234.5, 12000, 1500]),
        (["−1.5", "(2.5)", "3.5-"], [-1.5, -2.5, -3.5]),
        (["R$ 1.200,50", "R$ 3,00", "-R$ 4,50"], [1200.5, 3, -4.5]),
        (["12%", "7.5%", "0%"], [12, 7.5, 0]),
        (["1,5E-03", "2E+2", ",5"], [0.0015, 200, 0.5]),
        (["1.5", "-", "...", "#DIV/0!", "2"], [1.5, np.nan, np.nan, np.nan, 2]),
    ],
)
def test_spellings_of_numbers(read, cells, values):
    np.testing.assert_array_equal(read(one_column(cells)).frame["b"], values)


def test_a_doubtful_mark_is_settled_by_another_column_or_else_asked(read):
    cells = ["1,234", "5,675", "870"]
    assert read(one_column(cells, "0,5")).frame["b"].tolist() == [1.234, 5.675, 870]
    assert read(one_column(cells, "0.5")).frame["b"].tolist() == [1234, 5675, 870]
    with pytest.raises(Ambiguity, match=r"(?s)1,234.*row 2.*--decimal point") as asked:
        read(one_column(cells))
    answered = [read(one_column(cells), **answer.changes).frame["b"][0] for answer in asked.value.answers]
    assert answered == [1234, 1.234]


def test_thousands_points_beside_a_column_with_decimal_points_are_asked_about(read):
    text = one_column(["22.360", "784", "6.446"], "-18.48")
    with pytest.raises(Ambiguity, match=r"22\.360"):
        read(text)
    assert read(text, decimal="comma").frame.iloc[0].tolist() == [-18.48, 22360]


def test_evidence_far_down_a_long_file_counts(read, monkeypatch):
    monkeypatch.setattr(delimited, "PIECE_BYTES", 500)
    monkeypatch.setattr(delimited, "PIECE_LINES", 1)
    values = read(one_column(["12"] * 400 + ["1.500"] * 400 + ["2,5"])).frame["b"]
    assert values[[0, 400, 800]].tolist() == [12, 1500, 2.5]


def test_a_point_among_thousands_marks_is_not_skipped(read):
    with pytest.raises(Ambiguity, match=r"“1\.5” \(row 302\)"):
        read(one_column(["1.234,5"] * 300 + ["1.5"]))


def test_words_among_numbers_are_missing_and_named(read):
    table = read(one_column([*PLAIN[:3], "n.d.", *PLAIN[3:]]))
    assert np.flatnonzero(table.frame["b"].isna()).tolist() == [3]
    assert "“n.d.” (row 5)" in table.notes[0].sentence()


def test_strays_that_hold_a_number_are_asked_about(read):
    text = one_column(["<0.5", *PLAIN])
    with pytest.raises(Ambiguity, match=r"<0\.5"):
        read(text)
    assert np.isnan(read(text, stray_cells="missing").frame["b"][0])
    assert read(text, stray_cells="number").frame["b"][0] == 0.5
    assert read(text, stray_cells="text").frame["b"][0] == "<0.5"


def test_a_code_for_missing_values_is_pointed_out_and_can_be_declared(read):
    text = one_column([*PLAIN, "-999.0"])
    assert read(text).notes[0].topic == Topic.SUSPECT_CODE
    table = read(text, missing_code="-999")
    assert (table.frame["b"].isna().sum(), table.notes) == (1, ())


def test_differing_units_are_not_dropped(read):
    with pytest.raises(Ambiguity, match="500 g"):
        read(one_column([*(f"{cell} kg" for cell in PLAIN), "500 g"]))


@pytest.mark.parametrize(
    "cells",
    [
        ["+", "-", "+"],
        ["None", "mild", "None"],
        ["01310", "20040"] * 3,
        ["2", "3", "5more"] * 4,
        ["AA", "Aa", "aa"],
    ],
)
def test_categories_stay_as_they_are_written(read, cells):
    assert read(one_column(cells)).frame["b"].tolist() == cells


def test_a_category_typed_in_another_case_is_joined_and_named(read):
    table = read(one_column(["Male", "Female", "Male", "MALE", "Female", "female."]))
    assert set(table.frame["b"]) == {"Male", "Female"}
    assert table.notes[0].topic == Topic.RESPELLED


def test_an_accent_far_down_a_file_decides_the_encoding(read):
    text = one_column(["Itu"] * 30_000 + ["São João"])
    assert read(text.encode("cp1252")).frame["b"].iloc[-1] == "São João"


def test_another_encoding_can_be_chosen(read):
    assert read("имя;b\nя;1\nты;2\n".encode("cp1251"), encoding="cp1251").frame["имя"][1] == "ты"
