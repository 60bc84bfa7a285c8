import threading
import time

from PySide6.QtCore import QEventLoop, QTimer


def test_a_replaced_job_never_delivers(app):
    release, results = threading.Event(), []
    app.controller.session.start("job", "", lambda _: release.wait(60) and "stale", results.append)
    app.controller.session.start("job", "", lambda _: "fresh", results.append)
    app.settle()
    release.set()
    app.qtbot.wait(50)
    assert results == ["fresh"]


def test_a_job_in_steps_lets_events_in_and_cleans_up_when_cancelled(app):
    log = []

    def steps(task):
        try:
            for step in range(3):
                QTimer.singleShot(0, lambda: log.append("event"))
                time.sleep(0.005)
                log.append(step)
                yield
            return "result"
        finally:
            log.append("tidy")

    app.controller.session.start("job", "", steps, log.append, in_steps=True)
    app.settle()
    assert log == [0, "event", 1, "event", 2, "event", "tidy", "result"]

    def cancelling(task):
        yield from zip(steps(task), iter(lambda: app.controller.jobs.cancel("job"), 0), strict=False)

    log.clear()
    app.controller.session.start("job", "", cancelling, log.append, in_steps=True)
    app.qtbot.waitUntil(lambda: "tidy" in log)
    assert 2 not in log and "result" not in log


def test_other_jobs_deliver_while_one_waits_in_a_dialog(app):
    loop, start, results = QEventLoop(), app.controller.session.start, []

    def ask(_):
        start("other", "", lambda _: None, lambda _: loop.exit(1))
        QTimer.singleShot(20_000, loop, loop.quit)
        results.append(loop.exec())

    start("job", "", lambda _: None, ask)
    app.settle()
    assert results == [1]
