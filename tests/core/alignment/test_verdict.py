import numpy as np
import pytest
from sklearn.preprocessing import scale

from kernalign.alignment.verdict import stands_out, verdict


@pytest.mark.parametrize("noise", ["normal", "uniform", "lognormal"])
def test_noise_is_not_clear(noise):
    draw = getattr(np.random.default_rng(0), noise)
    assert "clear" not in {verdict(scale(draw(size=(150, columns)))) for columns in (2, 3, 10, 50)}


def test_a_gaussian_has_no_structure_and_a_box_weak_structure():
    random = np.random.default_rng(0)
    assert verdict(random.normal(size=(400, 3))) == "none"
    assert verdict(random.random((400, 3))) == "weak"


@pytest.mark.parametrize(("rows", "columns"), [(12, 2), (200, 1), (200, 3), (5000, 2)])
def test_groups_along_one_axis_are_clear(rows, columns):
    X = np.random.default_rng(0).normal(size=(rows, columns))
    X[::2, 0] += 30
    assert verdict(X) == "clear"


def test_spirals_are_clear_by_their_gaps():
    t, arm = np.tile(np.linspace(0.15, 1, 100), 3), np.repeat(np.arange(3), 100)
    places = t * np.exp(2j * np.pi * (1.3 * t + arm / 3))
    assert verdict(np.column_stack([places.real, places.imag])) == "clear"


def test_groups_among_thousands_of_noisy_columns_are_clear():
    X = np.random.default_rng(0).normal(size=(60, 4000))
    assert verdict(X) == "none"
    X[::2, :150] += 1.5
    assert verdict(scale(X)) == "clear"


def test_too_few_or_equal_rows_show_nothing():
    assert verdict(np.array([[0.0], [0.1], [9.0], [9.1]])) == "none"
    assert verdict(np.ones((100, 3))) == "none"


@pytest.mark.parametrize(("observed", "leads", "draws"), [(0, False, 8), (50, True, 8), (3.2, True, 40)])
def test_drawing_stops_once_the_outcome_is_settled(observed, leads, draws):
    asked = []

    def score(draw):
        asked.append(draw)
        return (-1) ** draw

    assert stands_out(observed, score) is leads
    assert sorted(asked) == list(range(draws))


def test_a_tiny_lead_over_equal_references_is_none():
    assert not stands_out(1.001, lambda _: 1.0)
