"""The search, live or replayed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSlider

from kernalign.alignment.results import SearchProgress, SearchResult
from kernalign.pictures.replay import Moment
from kernalign.text import tr
from kernalign_app.desktop.theme import icon
from kernalign_app.session.controller import Controller
from kernalign_app.views.alignment.convergence import Convergence, ConvergenceFigure
from kernalign_app.views.alignment.landscape import LandscapeFigure, Terrain
from kernalign_app.views.page import Page
from kernalign_app.widgets.basics import Card, button, icon_button, label, split
from kernalign_app.widgets.steps import Steps, at_once

_FRAME_MILLISECONDS = 280


class SearchPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.convergence, self.landscape = ConvergenceFigure(), LandscapeFigure()
        self.landscape.point_picked.connect(self._visit)
        self.play = icon_button("play", tr("Replay the search"), self._play_or_pause)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Generation"))
        self.slider.setFixedWidth(160)
        self.slider.valueChanged.connect(self._draw_moment)
        self.position = label(look="muted")
        self.back = button(tr("Back to the best"), controller.runs.show_reading, "link")
        self._player = QTimer(self, interval=_FRAME_MILLISECONDS)
        self._player.timeout.connect(self._step)
        self._card = Card("", self.convergence, self.position, self.slider, self.play)
        cards = {
            self._card: 3,
            Card(tr("Score over σ and c"), self.landscape, self.back): 2,
        }
        self.body.addWidget(split("search", cards))
        self.state.colours_changed.connect(self._draw_moment)

    @property
    def _search(self) -> SearchProgress | SearchResult | None:
        return self.state.live or (self.state.analysis.search if self.state.analysis else None)

    def inputs(self) -> tuple[object, ...]:
        return self.state.live, self.state.analysis

    def refresh(self) -> None:
        search, analysis, live = self._search, self.state.analysis, self.state.live is not None
        settings = analysis.settings if analysis and not live else self.state.project.settings
        # Under the consensus this σ and c need not be the answer's.
        self._card.title.setText(
            tr("One voter's search") if settings.method == "consensus" else tr("Convergence")
        )
        self._set_playing(False)
        last = len(search.history.best_score) - 1 if search else 0
        self.slider.blockSignals(True)
        self.slider.setMaximum(last)
        self.slider.setValue(last)
        self.slider.blockSignals(False)
        for control in (self.slider, self.play):
            control.setEnabled(last > 0 and not live)
        self.back.setVisible(analysis is not None and analysis.picked and not live)
        self.draw_in_steps(self._drawing())

    def _draw_moment(self) -> None:
        self.cancel("draw")
        at_once(self._drawing())

    def _drawing(self) -> Steps[None]:
        search, analysis = self._search, self.state.analysis
        if search is None:
            self.convergence.display(None)
            self.landscape.display(None)
            self.position.clear()
            return
        count = len(search.history.best_score)
        now = min(self.slider.value(), count - 1)
        shown = (
            (analysis.partition.sigma, analysis.partition.n_clusters)
            if analysis and not self.state.live
            else None
        )
        self.position.setText(tr("generation {now} of {count}", now=now + 1, count=count))
        self.convergence.display(Convergence({"": search.history}, now))
        yield
        self.landscape.display(
            Terrain(Moment(search.history, search.landscape, now), shown, self.state.colour_map)
        )

    def _visit(self, sigma: float, count: int) -> None:
        if not self.controller.runs.searching:
            self.controller.runs.visit(sigma, count)

    def _set_playing(self, playing: bool) -> None:
        self._player.start() if playing else self._player.stop()
        self.play.setIcon(icon("pause" if playing else "play"))

    def _play_or_pause(self) -> None:
        starting = not self._player.isActive()
        if starting and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._set_playing(starting)

    def _step(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._set_playing(False)
