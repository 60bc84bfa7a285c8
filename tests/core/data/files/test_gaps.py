import numpy as np
import pytest

from kernalign.data.notes import Topic

CASES = "town;cases;test\nAlta;12;+\nBela;-;-\nCruz;7;+\nDores;...;-\nElói;3;+\n"


@pytest.mark.parametrize(
    ("source", "option", "value", "topic"),
    [
        ("", None, np.nan, Topic.DASHES_MISSING),
        ("", "zero", 0, Topic.DASHES_ZERO),
        ("Fonte: IBGE - Censo Agropecuário\n", None, 0, Topic.DASHES_ZERO),
        (" Fonte: MS/SVS/CGIAE - SIM\n", None, 0, Topic.DASHES_ZERO),
        ("Fonte: IBGE\n", "missing", np.nan, Topic.DASHES_MISSING),
    ],
)
def test_a_lone_dash_is_named_and_is_zero_in_official_tables(read, source, option, value, topic):
    table = read(CASES + source, dashes=option)
    np.testing.assert_array_equal(table.frame["cases"], [12, value, 7, np.nan, 3])
    assert table.frame["test"][1] == "-"
    assert (table.notes[-1].topic, table.notes[-1].texts) == (topic, ("cases",))


def test_the_accounting_format_writes_zero_as_a_dash(read):
    assert read("a;b\n1;R$ 2,50\n5; R$ -   \n3;R$ 4,00\n").frame["b"].tolist() == [2.5, 0, 4]


def test_a_repeated_negative_code_is_missing_unless_another_is_given(read):
    text = "hour;radiation\n7;-9999\n9;3200,5\n8;-9999\n12;850,1\n"
    table = read(text)
    np.testing.assert_array_equal(table.frame["radiation"], [np.nan, 3200.5, np.nan, 850.1])
    assert [note.topic for note in table.notes] == [Topic.CODE_MISSING]
    assert read(text, missing_code="NA").frame["radiation"][0] == -9999


def test_a_legend_under_the_source_is_not_data(read):
    legend = "Fonte: IBGE\n\nLegenda\nSímbolo;Significado\n-;Zero absoluto\n0;Arredondado\nX;Inibido\n"
    rows = "".join(f"31{row};{row * 7 % 11}\n" for row in range(10, 40))
    assert read("Cód.;Milho\n" + rows + legend).frame.shape == (30, 2)


def test_a_column_of_nearly_all_dashes_is_still_numbers(read):
    rows = "".join(f"town {row};{row % 7};{'-' if row < 899 else 1}\n" for row in range(900))
    assert read("town;cases;deaths\n" + rows, dashes="zero").frame["deaths"].sum() == 1


@pytest.mark.parametrize("names", [["a", "-", "b-", '"c"'], ["a", '"x;-;y"', '"two\nlines"', "-"]])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_dashes_keep_their_places(read, names, end):
    cells = ["-;-2;1,5", "3;-;-", "-1;4;2,5", ";-;-"]
    lines = ["name;a;b;c", *(f"{name};{row}" for name, row in zip(names, cells, strict=True)), ""]
    frame = read(end.join(lines), dashes="zero").frame
    expected = [[0, -2, 1.5], [3, 0, 0], [-1, 4, 2.5], [np.nan, 0, 0]]
    np.testing.assert_array_equal(frame[["a", "b", "c"]], expected)
    assert frame["name"].tolist() == [name.strip('"').replace("\n", " ") for name in names]
