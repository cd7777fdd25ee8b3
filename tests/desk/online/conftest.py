import pytest


@pytest.fixture(autouse=True)
def quick_maps(monkeypatch):
    """Painting is tested elsewhere, and in the whole turn by the commands."""

    def paint(report):
        from depesche.report.maps import kinds_of

        return {
            kind: f"{kind} {sorted(map(str, report.position.units.values()))}".encode() for kind in kinds_of(report)
        }

    monkeypatch.setattr("depesche_app.publishing.pictures.map_pngs", paint)
