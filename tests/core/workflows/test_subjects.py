import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from kernalign import SearchSettings, analyze, table_from_frame
from kernalign.presentation.methods_text import methods_paragraph
from kernalign.presentation.summary import account_of
from kernalign.workflows.project import Run
from kernalign.workflows.trust import cluster_stability, judge_structure


def visits(subjects, each, noise, apart=0, name="patient", seed=0):
    """Eight measurements, in two of which every other subject lies `apart`."""
    random, who = np.random.default_rng(seed), np.repeat(range(subjects), each)
    centres = random.normal(size=(subjects, 8))
    centres[1::2, :2] += apart
    frame = pd.DataFrame(random.normal(centres[who], noise)).add_prefix("x")
    if name:
        frame.insert(0, name, [f"P{number:03}" for number in who])
    return table_from_frame(frame).with_label(None), who % 2


@pytest.mark.parametrize("method", ["consensus", "robust"])
@pytest.mark.parametrize(("subjects", "each", "noise"), [(20, 10, 0.1), (40, 12, 0.5), (150, 4, 0.25)])
def test_named_subjects_of_one_population_are_no_groups(subjects, each, noise, method):
    analysis = analyze(visits(subjects, each, noise)[0], settings=SearchSettings(method=method))
    assert analysis.subject == "patient"
    assert len(analysis.counted_rows()) == subjects
    assert judge_structure(analysis) != "clear"


@pytest.mark.parametrize(("subjects", "each", "noise"), [(25, 4, 0.1), (60, 10, 0.2)])
def test_unnamed_subjects_of_one_population_are_no_groups(subjects, each, noise):
    analysis = analyze(visits(subjects, each, noise, name=None)[0])
    assert analysis.clusters.n_clusters < 10
    assert judge_structure(analysis) != "clear"


@pytest.mark.parametrize("name", ["patient", None])
def test_groups_of_subjects_are_found_and_every_visit_is_placed(name):
    table, known = visits(80, 8, 0.2, apart=7, name=name)
    analysis = analyze(table)
    assert adjusted_rand_score(known, analysis.clusters.labels) == 1
    assert judge_structure(analysis) == "clear"
    assert cluster_stability(analysis).min() > 0.85


@pytest.mark.parametrize(("subjects", "each", "noise"), [(40, 5, 6.0), (20, 100, 0.5), (200, 1, 0.1)])
def test_all_rows_count_where_they_are_unlike_or_a_population_of_their_own(subjects, each, noise):
    assert analyze(visits(subjects, each, noise)[0]).subject is None


def test_the_page_and_the_methods_say_that_a_subject_counted_once():
    run = Run.of(analyze(visits(30, 4, 0.2)[0]))
    said = "Rows with the same patient are alike"
    assert any(said in note for note in account_of(run).notes)
    assert said in methods_paragraph(run, None)


def test_a_country_counts_once_in_a_panel_of_years():
    analysis = analyze(visits(25, 20, 0.2, name="Country")[0])
    assert analysis.subject == "Country"
    assert judge_structure(analysis) != "clear"


@pytest.mark.parametrize("sites", [8, 20, 40])
def test_what_all_rows_of_a_site_share_makes_no_groups(sites):
    random = np.random.default_rng(sites)
    shared = random.normal(size=(sites, 3))[random.integers(sites, size=800)]
    frame = pd.DataFrame(np.c_[random.normal(size=(800, 4)), shared]).add_prefix("x")
    assert judge_structure(analyze(table_from_frame(frame).with_label(None))) != "clear"


def test_towns_that_are_only_somewhat_like_their_state_all_count():
    assert analyze(visits(20, 10, 1.2, name="state")[0]).subject is None
