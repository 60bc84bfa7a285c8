import numpy as np
import pytest

from kernalign.alignment.options import SearchSettings
from kernalign.data.examples import load_example
from kernalign.data.reading import table_from_frame
from kernalign.errors import InputError
from kernalign.workflows.analysis import analyze
from kernalign.workflows.assignment import assign_rows
from kernalign.workflows.project import Run


@pytest.fixture(scope="module")
def wine():
    return analyze(load_example("wine"))


@pytest.mark.parametrize("distance", ["euclidean", "mahalanobis"])
def test_the_analysed_rows_get_their_own_memberships_in_any_column_order(distance):
    analysis = analyze(load_example("iris"), settings=SearchSettings(distance=distance))
    assignment = assign_rows(analysis, table_from_frame(analysis.table.frame.iloc[::7, ::-1], "new"))
    np.testing.assert_allclose(assignment.memberships, analysis.partition.memberships[::7], atol=1e-3)
    assert not assignment.warnings()


def test_far_empty_and_incomplete_rows_are_told_apart(wine):
    frame = wine.table.frame[wine.table.features].iloc[:4].astype(float).assign(cluster="mine")
    frame.iloc[1, :-1] *= 10
    frame.iloc[2, :-1] = np.nan
    frame.iloc[3, 0] = np.nan
    assignment = assign_rows(wine, table_from_frame(frame, "new"))
    run = Run(1, wine).with_cluster_name(wine.partition.labels[0], "Bold")
    result = assignment.frame(run)
    assert result["far"].fillna(-1).tolist() == [0, 1, -1, 0]
    assert result["cluster"].tolist() == ["mine"] * 4 and result["cluster_name"][0] == "Bold"
    assert result["cluster_2"].isna().tolist() == [False, False, True, False]
    assert len(assignment.warnings()) == 4 and "Rows assigned: 3" in assignment.headline(run)


def test_a_lacking_column_is_named(wine):
    name = wine.table.features[2]
    with pytest.raises(InputError, match=name):
        assign_rows(wine, table_from_frame(wine.table.frame.drop(columns=name), "new"))
