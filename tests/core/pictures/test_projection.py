"""The pictures of rows: projections, the lasso and the heat map."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA, KernelPCA

from kernalign.data.columns import Role
from kernalign.data.examples import load_example
from kernalign.data.reading import table_from_frame
from kernalign.pictures import projection, spreads
from kernalign.pictures.polygons import points_inside, rings_contain
from kernalign.pictures.projection import project, scatter_of
from kernalign.pictures.spreads import heat_map
from kernalign.workflows.analysis import analyze
from kernalign.workflows.grouping import clusters_of
from kernalign.workflows.project import Run


@pytest.fixture(scope="module")
def wine():
    return analyze(load_example("wine").with_excluded([0, 5]))


def test_components_match_scikit_learn(wine):
    X, pca = wine.prepared.X, PCA(2)
    np.testing.assert_allclose(abs(project(wine).points), abs(pca.fit_transform(X)), atol=1e-6)
    assert f"{pca.explained_variance_ratio_[0]:.0%}" in project(wine).x.title
    expected = KernelPCA(2, kernel="rbf", gamma=0.5 / wine.partition.sigma**2).fit_transform(X)
    np.testing.assert_allclose(abs(project(wine, "kernel").points), abs(expected), atol=1e-6)


def test_axes_from_a_sample_place_every_row_and_say_so(wine, monkeypatch):
    exact = project(wine, "kernel")
    monkeypatch.setattr(projection, "_MOST_LANDMARKS", 120)
    sampled = project(wine, "kernel")
    assert abs(np.corrcoef(exact.points[:, 0], sampled.points[:, 0])[0, 1]) > 0.95
    assert "120 random rows" in scatter_of(wine.table, sampled, clusters_of(Run(1, wine))).notes()[0]


@pytest.mark.parametrize("kind", projection.PROJECTIONS)
def test_five_rows_of_one_feature(kind):
    analysis = analyze(table_from_frame(pd.DataFrame({"a": [1, 1.2, 5, 5.5, 5.1]}), "few"))
    points = project(analysis, kind).points
    assert points.shape == (5, 2) and np.isfinite(points).all() and np.ptp(points[:, 0]) > 0


def test_features_keep_their_units_unless_long_tailed(wine):
    cells = {"size": [1.0, 2, 3, 9000], "soil": ["a", "b", None, "a"], "mass": [-1.0, 2, 3, 9000]}
    table = table_from_frame(pd.DataFrame(cells), "few").with_roles(cells, Role.FEATURE)
    analysis = replace(wine, table=table, prepared=replace(wine.prepared, rows=np.arange(4)))
    found = project(analysis, "features", ("size", "mass"))
    assert (found.x.logarithmic, found.y.logarithmic) == (True, False)
    np.testing.assert_allclose(found.points[3], [np.log10(9000), 9000])
    found = project(analysis, "features")
    assert found.y.categories == ("a", "b")
    np.testing.assert_array_equal(found.points[:, 1].round(), [0, 1, np.nan, 0])


def test_a_lasso_also_takes_the_rows_that_are_not_drawn(wine, monkeypatch):
    monkeypatch.setattr(projection, "DRAWN_POINTS", 50)
    scatter = scatter_of(wine.table, project(wine), clusters_of(Run(1, wine)))
    assert len(scatter.drawn) == 50 and "sample of 50 of the 176" in scatter.notes()[0]
    right_half = np.array([[0, -99], [99, -99], [99, 99], [0, 99.0]])
    expected = wine.prepared.rows[scatter.projection.points[:, 0] > 0]
    np.testing.assert_array_equal(scatter.rows_within(right_half), expected)


def test_points_inside_a_concave_outline():
    points = np.random.default_rng(0).uniform(-1, 3, (500, 2))
    corner = np.array([[0, 0], [2, 0], [0, 2], [0, 1], [1, 0.5], [0, 0.5]])
    x, y = points.T
    expected = (x > 0) & (y > 0) & (x + y < 2) & ~((y > 0.5) & (y < 1 - x / 2))
    assert points_inside(points, corner).tolist() == np.flatnonzero(expected).tolist()
    assert [rings_contain([np.vstack([corner, corner[0]])], *point) for point in points] == expected.tolist()


@pytest.mark.parametrize("most", [2000, 40])
def test_the_heat_map_runs_cluster_by_cluster(wine, monkeypatch, most):
    monkeypatch.setattr(spreads, "HEAT_ROWS", most)
    grouping = clusters_of(Run(1, wine))
    heat = heat_map(wine, grouping)
    labels = grouping.labels[heat.places]
    assert (np.diff(labels) >= 0).all() and bool(heat.notes()) == (most == 40)
    strongest = wine.table.frame[heat.features[0]].to_numpy()[grouping.rows[heat.places]]
    assert np.corrcoef(heat.values[0], strongest)[0, 1] > 0.98
    rows = heat.rows_between(0, (labels == 0).sum() - 1)
    assert set(rows) <= set(grouping.members(0)) and len(rows) > 0.7 * grouping.sizes[0]


@pytest.mark.parametrize("shape", [(40, 900), (500, 6), (320, 310)])
def test_components_of_any_shape_are_the_exact_ones_with_their_signs(wine, shape):
    random = np.random.default_rng(0)
    X = (
        1000
        + random.normal(size=shape)
        + (random.normal(size=(shape[0], 2)) * [9, 4]) @ random.normal(size=(2, shape[1]))
    )
    found = project(replace(wine, prepared=replace(wine.prepared, X=X)))
    np.testing.assert_allclose(found.points, PCA(2, svd_solver="full").fit_transform(X), atol=1e-5)
