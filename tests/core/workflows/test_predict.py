import numpy as np
import pandas as pd
import pytest

from kernalign.classification.options import ClassifierSettings
from kernalign.data.reading import table_from_frame
from kernalign.errors import InputError
from kernalign.workflows.classify import classify, with_model
from kernalign.workflows.predict import predict, predict_file, row_predictions
from kernalign.workflows.project import Project
from kernalign.workflows.project_file import open_project, save_project


@pytest.fixture(scope="module")
def result():
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"size": random.normal(size=80), "noise": random.normal(size=80)})
    frame["soil"] = random.choice(["clay", "sand"], 80)
    frame["class"] = np.where(frame["size"] > 0, "big", "small")
    frame.loc[3, "class"] = None
    table = table_from_frame(frame, "plots").with_label("class").with_excluded([5])
    return classify(table, settings=ClassifierSettings(knn_distance="mahalanobis"))


def test_columns_are_matched_by_name_and_every_row_is_predicted(result, tmp_path):
    path = tmp_path / "new.csv"
    path.write_text(
        "soil,prediction,noise,size\nclay,old,0.1,2.5\nloam,old,0.2,-2.5\nsand,old,,-1.5\n,old,,\n"
    )
    prediction = predict_file(result, path)
    frame = prediction.frame()
    assert frame["prediction"].tolist()[:3] == ["big", "small", "small"]
    assert frame["prediction"].notna().sum() == 4
    assert frame["prediction_earlier"].tolist() == ["old"] * 4
    np.testing.assert_allclose(frame["probability_big"] + frame["probability_small"], 1, atol=1e-5)
    unseen, filled = prediction.warnings()
    assert "loam" in unseen
    assert "missing cells: 2" in filled


def test_a_single_row_is_predicted(result, tmp_path):
    path = tmp_path / "one.csv"
    path.write_text("size,noise,soil\n2.5,0,clay\n")
    assert predict_file(result, path).counts == {"big": 1, "small": 0}


def test_a_missing_column_is_named(result):
    with pytest.raises(InputError, match="noise"):
        predict(result, table_from_frame(result.table.frame.drop(columns="noise"), "new"))


def test_known_labels_are_scored(result):
    prediction = predict(result, result.table)
    assert prediction.labelled == 79
    assert prediction.right >= 76


def test_row_predictions_line_up_with_the_table(result):
    rows = row_predictions(result)
    assert np.flatnonzero(~rows["held_out"]).tolist() == [3, 5]
    assert np.flatnonzero(rows["prediction"].isna()).tolist() == [5]
    right = rows["prediction"].astype("str") == result.table.frame["class"]
    assert right[rows["held_out"]].mean() == result.evaluation.accuracy


@pytest.mark.parametrize("model", ["lssvm", "svm", "knn-3", "gaussian", "logistic", "majority"])
def test_a_reopened_project_predicts_the_same(result, model, tmp_path):
    trained = with_model(result, model)
    save_project(Project(trained.table, classification=trained), tmp_path / "p.kal")
    reopened = open_project(tmp_path / "p.kal").classification
    pd.testing.assert_frame_equal(
        predict(reopened, result.table).frame(), predict(trained, result.table).frame()
    )
