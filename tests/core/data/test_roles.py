import numpy as np
import pandas as pd
import pytest

from kernalign import InputError
from kernalign.data.columns import Kind, Reason, Role
from kernalign.data.reading import read_text, table_from_frame

RANDOM = np.random.default_rng(0)
MEASURED = RANDOM.normal(size=(3, 60))
WHOLE = RANDOM.integers(1000, 90_000, 60)


def table_with(**columns):
    return table_from_frame(pd.DataFrame({"p": MEASURED[0], **columns, "q": MEASURED[1]}), "made")


@pytest.mark.parametrize(
    ("name", "values", "role", "reason"),
    [
        ("patientID", WHOLE, Role.ROW_NAME, Reason.IDENTIFIER),
        ("n", np.arange(60), Role.ROW_NAME, Reason.COUNTER),
        ("town", [f"Town {i}" for i in range(60)], Role.ROW_NAME, Reason.IDENTIFIER),
        ("Código UF", WHOLE % 5, Role.DESCRIBE, Reason.CODE),
        ("when", ["31/01/2024", "01/02/2024"] * 30, Role.DESCRIBE, Reason.DATE),
        ("visit", 20240101 + WHOLE % 20, Role.DESCRIBE, Reason.DATE),
        ("data_coleta", 45_000 + WHOLE % 90, Role.DESCRIBE, Reason.DATE),
        ("Ano", 2000 + WHOLE % 9, Role.DESCRIBE, Reason.DATE),
        ("Latitude", MEASURED[2], Role.LATITUDE, Reason.COORDINATE),
        ("remark", [f"{'word ' * 12}{i}" for i in range(60)], Role.DESCRIBE, Reason.FREE_TEXT),
        ("same", [3] * 60, Role.IGNORED, Reason.CONSTANT),
        ("void", [np.nan] * 60, Role.IGNORED, Reason.EMPTY),
        ("rare", [1.5, 2.5] + [np.nan] * 58, Role.DESCRIBE, Reason.MOSTLY_MISSING),
        ("Class", WHOLE % 3, Role.LABEL, Reason.LABEL_NAME),
        ("espécie", ["a", "b"] * 30, Role.LABEL, Reason.LABEL_NAME),
        ("target", MEASURED[2], Role.DESCRIBE, Reason.LABEL_NAME),
    ],
)
def test_what_is_not_a_feature_and_why(name, values, role, reason):
    column = table_with(**{name: values}).column(name)
    assert (column.role, column.reason) == (role, reason)
    assert column.why()


@pytest.mark.parametrize(
    "name", ["population", "pop_ibge", "Cd (mg/kg)", "CD4", "lat", "reaction_time", "lines_of_code"]
)
def test_measurements_with_misleading_names_stay_features(name):
    assert name in table_with(**{name: WHOLE}).features


@pytest.mark.parametrize(
    ("pattern", "label"), [("{a},{b},{c}", "V3"), ("{c},{a},{b}", "V1"), ("{a},{b}", None)]
)
def test_without_a_header_the_label_is_a_column_of_classes_at_either_end(pattern, label):
    rows = zip(MEASURED[0], MEASURED[1], WHOLE % 3, strict=True)
    assert read_text("\n".join(pattern.format(a=a, b=b, c=c) for a, b, c in rows)).label == label


def test_the_last_answer_of_a_questionnaire_is_not_the_label():
    rows = "left,y,n,y\nright,n,y,n\nleft,n,n,y\nright,y,y,n\n" * 3
    assert read_text(rows).label == "V1"
    assert read_text("side,q1,q2,q3\n" + rows).label is None


def test_a_former_label_does_not_become_a_feature():
    table = table_with(label=WHOLE % 3)
    assert table.with_label(None).features == ["p", "q"]
    assert table.with_label("p").features == ["q"]


def test_impossible_changes_are_refused():
    table = table_with(colour=["red", "blue"] * 30)
    with pytest.raises(InputError, match="do not hold numbers: colour"):
        table.with_kinds(["colour"], Kind.NUMERIC)
    with pytest.raises(InputError, match="Only one"):
        table.with_roles(["p", "q"], Role.LABEL)
    with pytest.raises(InputError, match="no column “z”"):
        table.with_label("z")


def test_a_subset_keeps_its_exclusions_and_names():
    part = table_with(name=[f"r{i}" for i in range(60)]).with_excluded([7, 2]).subset([5, 7, 9], "part")
    assert (part.excluded.tolist(), part.row_names([0, 2])) == ([1], ["r5", "r9"])


@pytest.mark.parametrize(
    ("name", "values", "is_label"),
    [
        ("bedrooms", 1 + WHOLE % 4, False),
        ("species richness", 1 + WHOLE % 8, False),
        ("sex", WHOLE % 2, False),
        ("relapse", WHOLE % 2, True),
        ("seed type", WHOLE % 3, True),
        ("origin", np.arange(60) // 20, True),
    ],
)
def test_a_last_column_of_few_numbers_may_be_a_count(name, values, is_label):
    table = table_from_frame(pd.DataFrame({"p": MEASURED[0], "q": MEASURED[1], name: values}), "made")
    assert (table.label == name, name in table.features) == (is_label, not is_label)


def test_an_outcome_is_told_from_the_last_of_many_symptoms():
    flags = {name: WHOLE // 2**power % 2 for power, name in enumerate(["fever", "cough", "rash"])}
    measured = {"p": MEASURED[0], "q": MEASURED[1], "r": MEASURED[2]}
    assert table_from_frame(pd.DataFrame(measured | flags), "made").label is None
    assert table_from_frame(pd.DataFrame(flags | measured | {"chd": WHOLE // 8 % 2}), "made").label == "chd"


def test_the_design_of_a_trial_and_an_export_s_own_columns_are_not_features():
    extras = {"Subject": WHOLE % 15, "bloco": WHOLE % 4, "filter_$": WHOLE % 2, "labs_complete": WHOLE % 3}
    table = table_with(tratamento=WHOLE % 5, **extras)
    assert (table.features, table.label) == (["p", "q"], "tratamento")


@pytest.mark.parametrize("name", ["hhid", "USUBJID", "CO_MUN_RES", "UF", "NU_NOTIFIC", "ibge7", "Animal"])
def test_codes_of_surveys_and_registries_are_not_features(name):
    assert table_with(**{name: WHOLE % 40}).features == ["p", "q"]


def test_a_copy_of_the_label_and_a_split_are_not_features():
    names = np.array(["oak", "ash", "elm"])[WHOLE % 3]
    table = table_with(tree=names, target=WHOLE % 3, part=["train", "test"] * 30, site=WHOLE // 3 % 3)
    assert table.features == ["p", "site", "q"]
    assert table.column("tree").reason == Reason.LABEL_COPY


def test_x_and_y_are_coordinates_only_in_utm_metres():
    assert table_with(X=600_000 + WHOLE, Y=7_700_000 + WHOLE).features == ["p", "q"]
    assert table_with(X=600_000 + WHOLE, Y=WHOLE).features == ["p", "X", "Y", "q"]


def test_a_rare_count_in_the_last_column_stays_a_feature():
    frame = pd.DataFrame({"p": MEASURED[0], "q": MEASURED[1], "twins": [0] * 57 + [1, 0, 2]})
    assert table_from_frame(frame, "made").label is None
