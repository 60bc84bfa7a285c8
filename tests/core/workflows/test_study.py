import numpy as np
import pandas as pd
import pytest

from kernalign import InputError, read_table, table_from_frame
from kernalign.alignment.options import SearchSettings
from kernalign.data.examples import load_example
from kernalign.presentation import study as tables
from kernalign.task import Cancelled, Task
from kernalign.workflows.project import Project, with_matrices
from kernalign.workflows.study import trial
from kernalign.workflows.study.options import StudySettings
from kernalign.workflows.study.study import Subject, run_study
from kernalign.workflows.study.trial import GAMMAS, split

IRIS, GAUSSIANS = load_example("iris"), load_example("gaussians-1")
SHORT = StudySettings(splits=3)


@pytest.fixture(scope="module")
def study():
    settings = StudySettings("both", "both", "both", splits=3)
    subjects = [Subject(IRIS, 1.5), Subject(GAUSSIANS.with_label(None))]
    return run_study(subjects, settings, SearchSettings(max_clusters=6))


@pytest.mark.parametrize(("rows", "sizes"), [(690, [380, 230, 80]), (208, [59, 69, 80]), (150, [100, 50, 0])])
def test_a_split_has_the_protocols_parts(rows, sizes):
    y = (np.arange(rows) % 4 == 0).astype(int)
    parts = split(y, 80, (0, 0))
    assert [len(part) for part in parts] == sizes
    assert np.sort(np.concatenate(parts)).tolist() == list(range(rows))
    assert all(abs(y[part].sum() - len(part) / 4) <= 2 for part in parts)
    assert not np.array_equal(parts[1], split(y, 80, (0, 1))[1])


def test_every_combination_is_run_on_labelled_and_unlabelled_tables(study):
    records = tables.records(study)
    assert (
        len({(each["table"], each["method"], each["optimizer"], each["scaling"]) for each in records}) == 16
    )
    for record in records[:8]:
        assert record["gamma"] in GAMMAS
        assert min(record["validation_accuracy"], record["reference_validation_accuracy"]) > 0.85
        assert record["test_accuracy"] is None
    assert {(each["validation_accuracy"], each["clusters_median"]) for each in records[8:]} == {(None, 2)}
    sigmas = [trial.sigma for trial in study.cases[0].trials]
    expected = np.mean(sigmas), np.std(sigmas, ddof=1), np.median(sigmas)
    assert [records[0][key] for key in ("sigma", "sigma_deviation", "sigma_median")] == pytest.approx(
        expected
    )
    assert (len(tables.full_table(study)), len(tables.split_table(study))) == (16, 48)


def test_a_rows_matrices_are_at_its_mean_sigma_and_c(study):
    record, analysis = tables.records(study)[5], study.analysis_of(study.cases[5])
    assert analysis.partition.sigma == pytest.approx(record["sigma"])
    assert (analysis.partition.n_clusters, len(analysis.prepared.rows)) == (round(record["clusters"]), 150)
    shown, keeps_all = with_matrices(Project(study=study), analysis)
    assert keeps_all
    assert study.answers(study.subjects, study.settings, shown.settings)
    assert not with_matrices(Project(load_example("wine"), study=study), analysis)[1]


def test_one_failing_table_leaves_the_others():
    study = run_study([Subject(IRIS.subset(range(50), "setosa")), Subject(GAUSSIANS)], SHORT)
    assert [case.subject for case in study.cases] == [1]
    assert "“setosa” could not be studied" in tables.account_of(study).warnings[0]


def test_a_stopped_study_has_published_its_finished_rows(monkeypatch):
    monkeypatch.setenv("KERNALIGN_THREADS", "1")
    seen = []
    task = Task(on_partial=lambda partial: (seen.append(partial), task.cancel()))
    with pytest.raises(Cancelled):
        run_study([Subject(GAUSSIANS), Subject(IRIS)], SHORT, task=task)
    assert (len(seen[0].cases), seen[0].complete) == (1, False)
    monkeypatch.setenv("KERNALIGN_THREADS", "3")
    assert tables.records(seen[0]) == tables.records(run_study([Subject(GAUSSIANS)], SHORT))


def test_collapse_is_counted_and_explained(shared_data):
    sonar = read_table(shared_data / "dissertation" / "snr.csv")
    study = run_study([Subject(sonar)], StudySettings(method="both", splits=2))
    assert [case.collapsed for case in study.cases] == [0, 2]
    assert "collapsed" in tables.account_of(study).warnings[0]


def test_the_dissertations_tables_reach_its_accuracy(shared_data):
    subjects = [Subject(read_table(path)) for path in sorted((shared_data / "dissertation").glob("*.csv"))]
    assert tables.mean_validation_accuracy(run_study(subjects)) >= 0.835


def test_a_split_keeps_groups_whole():
    groups = np.repeat(np.arange(100), np.arange(100) % 5 + 1)
    parts = split(groups % 2, 80, (0, 0), groups)
    assert sum(len(set(groups[part])) for part in parts) == 100
    assert [len(part) for part in parts] == pytest.approx([120, 100, 80], abs=5)


def test_repeats_and_leaks_do_not_flatter_a_study_and_no_class_is_dropped():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(120, 6))).add_prefix("m").assign(kind=np.resize(["a", "b"], 120))
    frame.loc[:4, ["m1", "kind"]] = np.nan, "rare"
    frame = pd.concat([frame.assign(old=frame.kind.str.upper(), label=frame.kind).drop(columns="kind")] * 3)
    subjects = [Subject(table_from_frame(frame, "made"))]
    guarded, plain = run_study(subjects, SHORT), run_study(subjects, StudySettings(splits=3, together=False))
    assert tables.mean_validation_accuracy(guarded) < 0.6 < tables.mean_validation_accuracy(plain)
    account = tables.account_of(guarded)
    assert (
        "old" in account.warnings[0]
        and "repeat each other" in account.notes[0]
        and "rare" in account.notes[0]
    )
    with pytest.raises(InputError, match="“site”"):
        run_study(subjects, StudySettings(group="site"))


def test_the_consensus_fixes_c_in_each_split():
    settings, search = StudySettings("dissertation", splits=2), SearchSettings(consensus_clusters=True)
    study = run_study([Subject(load_example("wine"))], settings, search)
    assert [trial.clusters for trial in study.cases[0].trials] == [3, 3]


@pytest.mark.parametrize(("waves", "sizes"), [(0.3, [200, 400]), (4, [200, 400, 1720])])
def test_a_long_table_is_learned_until_the_accuracy_settles(waves, sizes, monkeypatch):
    for name, value in {"_SAMPLES": (200, 400, 5000), "LARGE_TRAINING_PART": 500, "MOST_ROWS": 2700}.items():
        monkeypatch.setattr(trial, name, value)
    seen, fit = [], trial.LSSVMClassifier.fit
    monkeypatch.setattr(
        trial.LSSVMClassifier, "fit", lambda self, X, *rest: seen.append(len(X)) or fit(self, X, *rest)
    )
    X = np.random.default_rng(0).normal(size=(5000, 2))
    X[:, 0] += 3 * np.sign(X[:, 0]) * (waves < 1)
    table = table_from_frame(
        pd.DataFrame(X, columns=["u", "v"]).assign(kind=np.sin(waves * X[:, 0]) > 0), "t"
    )
    run_study([Subject(table.with_label("kind"))], StudySettings(splits=1), SearchSettings(max_clusters=4))
    assert seen == sizes
