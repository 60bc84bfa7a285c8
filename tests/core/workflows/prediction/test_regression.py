import numpy as np
import pandas as pd
import pytest

from kernalign import InputError, classify, predict, table_from_frame
from kernalign.data.editing import with_logarithms
from kernalign.presentation import classification as tables
from kernalign.presentation import importance
from kernalign.storage.project_file import open_project, save_project
from kernalign.supervised.options import ClassifierSettings
from kernalign.workflows.prediction.classify import with_model
from kernalign.workflows.prediction.predict import row_predictions
from kernalign.workflows.prediction.results import Classification, Regression
from kernalign.workflows.project import Project


def plots(rows, seed):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(random.normal(size=(rows, 4)), columns=["rain", "pests", "acidity", "noise"])
    frame.insert(2, "soil", random.choice(["clay", "loam", "sand"], rows))
    harvest = 3 * frame.rain - 2 * frame.pests - frame.acidity**2 + 3 * (frame.soil == "loam")
    return frame.assign(harvest=20 + harvest + random.normal(0, 0.5, rows))


def table_of(frame):
    return table_from_frame(frame, "plots").with_label("harvest")


@pytest.fixture(scope="module")
def result():
    frame = plots(200, 0)
    frame.loc[3, "harvest"] = np.nan
    return classify(table_of(frame).with_excluded([5]))


def test_a_number_is_compared_with_the_mean_and_a_line(result):
    facts = tables.summary(result)
    learned, linear, mean = (facts["models"][name] for name in ("learned", "linear", "mean"))
    assert facts["r2"] == learned["r2"] > 0.95 > linear["r2"] > 0.7 and mean["r2"] < 0
    assert facts["rmse"] > facts["mae"] > 0.3 and 0.92 < facts["coverage"] < 0.98
    assert result.beats("learned", "linear") and not tables.account_of(result).warnings
    assert result.learning_curve.held_out[-1].mean() == pytest.approx(facts["r2"], abs=0.01)


def test_new_rows_fall_in_their_intervals(result):
    new = plots(1000, 1)
    new.iloc[0, :5] = np.nan
    prediction = predict(result, new)
    rows = prediction.frame()
    assert list(rows.columns[-4:]) == ["prediction", "prediction_low", "prediction_high", "far"]
    assert rows.iloc[0, -4:].isna().all() and prediction.labelled == 999
    inside = rows.harvest.between(rows.prediction_low, rows.prediction_high)[1:].mean()
    assert 0.92 < inside < 0.99 and prediction.summary()["coverage"] == pytest.approx(inside, abs=0.002)


def test_the_tables_own_rows_get_held_out_predictions(result):
    rows, harvest = row_predictions(result), result.table.frame.harvest
    assert np.flatnonzero(~rows.held_out).tolist() == [3, 5] and np.flatnonzero(
        rows.prediction.isna()
    ).tolist() == [5]
    assert (rows.prediction - harvest).abs().mean() == pytest.approx(result.evaluation.mae, abs=1e-4)
    assert harvest.between(rows.prediction_low, rows.prediction_high)[rows.held_out].mean() == result.coverage


@pytest.mark.parametrize("model", ["learned", "boosting"])
def test_the_variables_are_ranked_with_their_directions(result, model):
    frame = importance.table(with_model(result, model)).frame.set_index("Column")
    assert frame.index[0] == "rain" and frame.index[-1] == "noise"
    assert frame.Direction[["rain", "pests", "acidity", "soil"]].tolist() == [
        "higher → higher harvest",
        "higher → lower harvest",
        "both ways",
        "loam → higher harvest",
    ]


def test_a_spectrum_gets_pls_and_a_curve_that_peaks_at_its_band():
    random, axis = np.random.default_rng(0), np.arange(1000, 1400, 4)
    amounts = random.normal(size=(80, 8))
    spectra = amounts @ np.exp(-(((axis - np.arange(1025, 1400, 50)[:, None]) / 14) ** 2))
    frame = pd.DataFrame(spectra + random.normal(0, 0.05, spectra.shape), columns=[f"{at} nm" for at in axis])
    found = classify(table_of(frame.assign(harvest=amounts[:, 2] + random.normal(0, 0.1, 80))), explain=False)
    assert found.evaluations["pls"].r2 > 0.9 and abs(found.importance.places[0] - 1125) < 25
    assert "bands around 11" in importance.sentence(found)


def test_noise_is_called_noise():
    found = classify(
        table_of(plots(80, 0).assign(harvest=np.random.default_rng(5).normal(size=80))), explain=False
    )
    assert "not clearly better" in tables.account_of(found).warnings[0] and "chance" in importance.sentence(
        found
    )
    assert found.importance.places is None


@pytest.mark.parametrize(
    ("step", "usual", "other"), [(6, Classification, "numbers"), (1, Regression, "classes")]
)
def test_whole_numbers_can_be_either_and_the_notes_say_which(step, usual, other):
    frame = plots(120, 0)
    table = table_of(frame.assign(harvest=frame.harvest // step))
    found = classify(table, explain=False)
    assert isinstance(found, usual) and "were taken as" in " ".join(tables.account_of(found).notes)
    assert (
        classify(table, settings=ClassifierSettings(label_holds=other), explain=False).problem.kind == other
    )


def test_a_model_of_classes_is_refused(result):
    with pytest.raises(InputError, match="learned, forest, boosting, pls, linear, mean"):
        with_model(result, "lssvm")


@pytest.mark.parametrize("model", ["learned", "forest", "boosting", "pls", "linear", "mean"])
def test_a_reopened_project_predicts_the_same(result, model, tmp_path):
    trained = classify(result.table, settings=ClassifierSettings(model), explain=False)
    save_project(Project(trained.table, classification=trained), tmp_path / "p.kal")
    reopened, new = open_project(tmp_path / "p.kal").classification, plots(20, 2)
    pd.testing.assert_frame_equal(predict(reopened, new).frame(), predict(trained, new).frame())
    assert tables.summary(reopened) == tables.summary(trained)


@pytest.mark.parametrize(
    "harvest", [np.arange(8.0) ** 2, np.append(np.zeros(28), [1.5, 2.5]), np.arange(30) * 1e12]
)
def test_few_rows_and_odd_numbers_go_through_every_model(harvest):
    table = table_of(plots(len(harvest), 0).assign(harvest=harvest))
    found = classify(table, settings=ClassifierSettings(compare="all", label_holds="numbers"))
    assert np.isfinite(tables.models_table(found).frame.iloc[:, 1:]).all(axis=None)
    assert predict(found, table).frame().prediction_high.notna().all() and tables.account_of(found).headline


def test_a_column_named_as_the_target_needs_no_choosing():
    assert classify(plots(60, 0).rename(columns={"harvest": "target"}), explain=False).table.label == "target"


def test_a_logged_label_is_exported_in_its_own_units():
    frame = plots(120, 0)
    frame["harvest"] = np.exp(frame.harvest / 4)
    logged = classify(with_logarithms(table_of(frame), ["harvest"]), explain=False)
    new = predict(logged, frame)
    assert new.columns().prediction.to_numpy() == pytest.approx(np.exp(new.predicted), rel=1e-3)
    for added in (new.columns(), row_predictions(logged)):
        assert frame.harvest.between(added.prediction_low, added.prediction_high).mean() > 0.9
    assert any("original units" in note for note in tables.account_of(logged).notes)
