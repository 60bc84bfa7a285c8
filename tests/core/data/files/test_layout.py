import pytest

from kernalign import InputError
from kernalign.data.notes import Ambiguity, Topic

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fred", "Gil", "Hugo"]
A = [4.25, 1.75, 9.35, 2.15, 7.45, 3.05, 8.65, 5.55]
B = [30.5, 72.5, 11.5, 64.5, 20.5, 93.5, 45.5, 18.5]


def lines(pattern="{n},{a},{b}"):
    return "".join(pattern.format(n=n, a=a, b=b) + "\n" for n, a, b in zip(NAMES, A, B, strict=True))


HEADER, ROWS = "name,a,b\n", lines()
HALVES = "".join(ROWS.splitlines(True)[:4]), "".join(ROWS.splitlines(True)[4:])


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        (HEADER + ROWS, None),
        ((HEADER + ROWS).replace("\n", "\r"), None),
        ((HEADER + ROWS).replace(",", ", "), None),
        ((HEADER + ROWS).replace(",", "   "), None),
        (HEADER + lines("{n},{a},{b},"), None),
        ("name,a,b,\n" + ROWS, None),
        (HEADER + ",,\n\n".join(HALVES) + "  \n", None),
        ('"name,a,b"\n' + lines('"{n},{a},{b}"'), None),
        ("# name a b\n" + lines("{n} {a} {b}"), None),
        ("sep=,\n" + HEADER + ROWS, Topic.ROWS_ABOVE),
        ("Harvest, by plot\n\n" + HEADER + ROWS, Topic.ROWS_ABOVE),
        ("Year,2020,\nPlots,8,\n,,\n" + HEADER + ROWS, Topic.ROWS_ABOVE),
        ("My small trial\nname a b\n" + lines("{n} {a} {b}"), Topic.ROWS_ABOVE),
        (HEADER + ",kg,%\n" + ROWS, Topic.ROWS_ABOVE),
        (HEADER + ROWS + "Source: the lab, in May, June, July, August\n", Topic.ROWS_BELOW),
        (HEADER + ROWS + ",,\nn,8,\nExported,2020-01-02,\n", Topic.ROWS_BELOW),
        (HEADER + HEADER.join(HALVES), Topic.ROWS_WITHIN),
        (HEADER + "# second day\n".join(HALVES), Topic.ROWS_WITHIN),
        (HEADER + ROWS + "Total,42.2,357\n", Topic.TOTAL_ROW),
        (HEADER + ROWS + ",42.2,357\n", Topic.TOTAL_ROW),
        (HEADER + "Everyone,42.2,357\n" + ROWS, Topic.TOTAL_ROW),
        (HEADER + ROWS + "Mean,5.28,44.6\nSD,2.9,29\n", Topic.TOTAL_ROW),
        (HEADER + "Subtotal,17.5,179\n".join(HALVES) + "Subtotal,24.7,178\n", Topic.TOTAL_ROW),
    ],
)
def test_the_table_is_found_and_what_is_left_out_is_named(read, text, topic):
    table = read(text)
    assert table.frame.to_dict("list") == {"name": NAMES, "a": A, "b": B}
    assert [note.topic for note in table.notes] == ([topic] if topic else [])


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("", ["V1", "V2", "V3"]),
        ("city,2010,2020\n", ["city", "2010", "2020"]),
        ("a,b\n", ["V1", "a", "b"]),
        ("x,x,\n", ["x", "x (2)", "V3"]),
        (",2010,2020\nname,mass,mass\n", ["name", "2010 mass", "2020 mass"]),
        ("site,1m,5m\n", ["site", "1m", "5m"]),
    ],
)
def test_names(read, top, names):
    frame = read(top + ROWS).frame
    assert list(frame.columns) == names
    assert frame.iloc[:, 1].tolist() == A


def test_doses_are_names(read):
    frame = read("plant,1,5,10\n" + lines("{n},{a},{b},{a}")).frame
    assert list(frame.columns) == ["plant", "1", "5", "10"]


def test_a_table_of_words_has_a_header_only_if_its_first_row_does_not_recur(read):
    rows = "red,small\nblue,large\nred,large\nblue,small\n" * 3
    assert read(rows).frame.shape == read("colour,size\n" + rows).frame.shape == (12, 2)


def test_rows_with_few_values_stay_rows(read):
    frame = read(HEADER + "Zed,,\nYan,NA,NA\n" + "NA,NA,NA\n".join(HALVES) + "Xia,,\n").frame
    assert len(frame) == 12


def test_a_category_called_like_a_statistic_is_not_a_summary(read):
    rows = "".join(f"{level},{a}\n" for level, a in zip(["Alta", "Média"] * 4, A, strict=True))
    assert len(read("nível,a\n" + rows).frame) == 8


def test_aligned_columns_may_hold_blanks_and_spaces(read):
    frame = read(
        "City name    Mass  Age\nRio Claro     1.5   30\nItu           2.5\nSão Paulo    10.0    7\n"
    ).frame
    assert frame["City name"].tolist() == ["Rio Claro", "Itu", "São Paulo"]
    assert frame["Age"].isna().tolist() == [False, True, False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        (HEADER, "no rows"),
        (HEADER + ROWS.replace("Ana", "Ana, Jr"), "Row 2 has 4 cells"),
        (HEADER + ROWS.replace("Eva", "Eva, Jr"), "Row 6 has 4 cells"),
        (HEADER + ROWS.replace("Hugo", "Hugo, Jr"), "Row 9 has 4 cells"),
        (HEADER + ROWS.replace("Caio", '"Caio'), "row 4 is not closed"),
        (HEADER + ROWS.replace("Caio", '"Caio').replace("Gil", '"Gil'), "row 4 is not closed"),
        ((HEADER + ROWS).replace(",7.45", "").replace(",", " "), "Row 6 has 2 cells"),
        (HEADER + ROWS.replace(".", ","), "3 names"),
        ("<html><table>", "not in a format"),
    ],
)
def test_what_cannot_be_matched_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_short_rows_are_named(read):
    table = read(HEADER + ROWS.replace(",20.5", ""))
    assert (table.notes[0].topic, table.notes[0].rows) == (Topic.SHORT_ROWS, (6,))


def test_a_second_table_is_asked_about(read):
    text = HEADER + ROWS + "\nname,c,d\n" + HALVES[0]
    with pytest.raises(Ambiguity) as asked:
        read(text)
    first, second = (read(text, **answer.changes).frame for answer in asked.value.answers)
    assert (first["a"].tolist(), second["c"].tolist()) == (A, A[:4])


def test_the_rows_can_be_chosen(read):
    frame = read("title\n" + HEADER + ROWS, header_row=2, first_row=4, last_row=6).frame
    assert frame["a"].tolist() == A[1:4]


def test_transposing_turns_a_row_of_classes_into_the_label(read):
    table = read(
        "gene,s1,s2,s3,s4\nclass,ill,well,ill,well\ng1,1.5,2.5,3.5,0.5\ng2,4,8,6,1\n", transpose=True
    )
    assert (table.features, table.label, table.row_names([1])) == (["g1", "g2"], "class", ["s2"])
    assert table.frame["g2"].tolist() == [4, 8, 6, 1]


def test_a_logger_s_line_about_itself_is_not_the_header(read):
    rows = "".join(f"{20 + row * 7 % 5}.5,{60 + row * 3 % 7}\n" for row in range(9))
    assert list(read("TOA5,Farm,CR1000,123,Std.22\nAirT,RH\nDeg C,%\n" + rows).frame) == ["AirT", "RH"]
