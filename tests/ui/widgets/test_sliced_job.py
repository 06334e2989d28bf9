"""Work that is done a slice at a time."""

from PySide6.QtWidgets import QApplication

from hero_forge.ui.widgets.sliced_job import SlicedJob


def test_a_step_that_raises_ends_the_job(qtbot, monkeypatch):
    def steps():
        yield "Counting", 0, 2
        raise ValueError("Lost count")

    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)
    qtbot.addWidget(job := SlicedJob())
    job.start(steps())
    assert job.running and job.isVisible()
    with qtbot.captureExceptions() as raised:
        while not raised:
            QApplication.processEvents()
    assert [kind for kind, *_ in raised] == [ValueError]
    assert not job.running and job.isHidden()
