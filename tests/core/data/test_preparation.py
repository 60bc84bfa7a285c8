import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import preprocessing

from kernalign import InputError
from kernalign.data.options import PreparationSettings
from kernalign.data.preparation import preparation_notes, prepare
from kernalign.data.reading import read_text, table_from_frame

RANDOM = np.random.default_rng(0)
FRAME = pd.DataFrame(
    {
        "even": RANDOM.normal(5, 2, 200),
        "colour": RANDOM.choice(list("abcdef"), 200),
        "tail": RANDOM.lognormal(0, 1.5, 200),
        "class": RANDOM.choice(["x", "y"], 200),
    }
)
NUMERIC = FRAME[["even", "tail"]].to_numpy()


def prepared(frame=FRAME, rows=None, **settings):
    return prepare(table_from_frame(frame, "made"), PreparationSettings(**settings), rows)


@pytest.mark.parametrize(
    ("normalize", "expected"),
    [
        ("none", NUMERIC),
        ("zscore", preprocessing.scale(NUMERIC)),
        ("minmax", preprocessing.minmax_scale(NUMERIC)),
        ("maxabs", preprocessing.maxabs_scale(NUMERIC)),
        ("unitnorm", preprocessing.normalize(NUMERIC, axis=0)),
        ("quantile", preprocessing.quantile_transform(NUMERIC, n_quantiles=200)),
    ],
)
def test_scalings_agree_with_scikit_learn(normalize, expected):
    np.testing.assert_allclose(prepared(normalize=normalize).X[:, :2], expected, atol=1e-9)


def test_yeo_johnson_agrees_with_scipy():
    result = prepared(normalize="yeojohnson")
    scaling = result.preparation.scaling
    for index, column in enumerate(((NUMERIC - scaling.origin) / scaling.unit).T):
        np.testing.assert_allclose(result.X[:, index], stats.zscore(stats.yeojohnson(column)[0]), atol=0.01)


def test_automatic_evens_out_long_tails_only_and_names_them():
    table = table_from_frame(FRAME, "made")
    result = prepare(table, PreparationSettings())
    assert abs(stats.skew(result.X[:, 1])) < 0.6
    np.testing.assert_allclose(result.X[:, 0], stats.zscore(FRAME["even"]))
    assert "in tail." in preparation_notes(table, result)[-1]
    assert PreparationSettings().for_method("dissertation").normalize == "zscore"


@pytest.mark.parametrize(("factor", "shift"), [(1e-9, 0), (1e12, 0), (1, 1.7e9), (-1, 0)])
def test_automatic_does_not_depend_on_the_unit(factor, shift):
    moved = prepared(FRAME.assign(tail=FRAME["tail"] * factor + shift)).X[:, 1]
    np.testing.assert_allclose(moved * np.sign(factor), prepared().X[:, 1], atol=0.01)


def test_a_categorical_column_has_a_total_variance_of_one_and_the_label_is_absent():
    result = prepared(normalize="zscore")
    assert result.preparation.source_columns == ["even", "tail", *["colour"] * 6]
    assert result.X[:, 2:].var(axis=0).sum() == pytest.approx(1)


@pytest.mark.parametrize("normalize", PreparationSettings.specs()["normalize"].choices)
def test_it_is_learned_on_the_given_rows_alone_and_applies_by_name(normalize):
    spoiled = FRAME.assign(even=np.where(FRAME.index < 100, FRAME["even"], 1e6))
    result = prepared(spoiled, np.arange(100), normalize=normalize)
    np.testing.assert_array_equal(result.X, prepared(FRAME[:100], normalize=normalize).X)
    np.testing.assert_allclose(result.preparation.transform(FRAME.iloc[:100, ::-1]), result.X, atol=1e-12)


def test_new_rows_may_have_gaps_and_unseen_categories():
    preparation = prepared(normalize="zscore").preparation
    new = pd.DataFrame({"even": [np.nan, 1], "tail": [1, 2], "colour": ["a", "z"]})
    X, facts = preparation.transform(new), preparation.inspect(new)
    assert np.isfinite(X).all() and not X[1, 2:].any()
    assert (facts.unseen, facts.filled) == ({"colour": ("z",)}, {"even": 1})
    with pytest.raises(InputError, match="needed: tail"):
        preparation.transform(new.drop(columns="tail"))


@pytest.mark.parametrize(
    ("gaps", "missing", "used"), [(5, "auto", 195), (60, "auto", 200), (60, "drop", 140), (5, "impute", 200)]
)
def test_few_incomplete_rows_are_dropped_and_many_are_filled(gaps, missing, used):
    frame = FRAME.assign(even=FRAME["even"].mask(FRAME.index < gaps))
    result = prepared(frame, missing=missing, normalize="none")
    assert result.rows.tolist() == list(range(200 - used, 200))
    np.testing.assert_allclose(result.X[:, 0], frame["even"].fillna(frame["even"].median())[result.rows])


def test_excluded_rows_are_left_out_and_counted():
    table = table_from_frame(FRAME, "made").with_excluded([0, 5])
    result = prepare(table, PreparationSettings())
    assert result.rows[:5].tolist() == [1, 2, 3, 4, 6]
    assert preparation_notes(table, result)[0] == "198 of 200 rows were used."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n", "At least two rows"),
        ("a,b\n1,2\n1,2\n1,2\n", "All rows are equal"),
        ("id,name\n4,Ana\n9,Bia\n2,Caio\n7,Davi\n", "No column is usable"),
        ("a,b\n1.5,2\n2.5,inf\n0.5,4\n", "“b” is infinite in row 2"),
    ],
)
def test_unusable_tables_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        prepare(read_text(text), PreparationSettings())
