import json

import numpy as np
import pytest

from kernalign.data import geojson
from kernalign.data.geojson import read_geojson
from kernalign.errors import InputError
from kernalign.task import Cancelled, Task

SQUARE = [[0, 0], [4, 0], [4, 4], [0, 4], [0, 0]]
HOLE = [[1, 1], [2, 1], [2, 2], [1, 1]]


def feature(kind, coordinates, **properties):
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": kind, "coordinates": coordinates},
    }


def written(folder, *features, encoding="utf-8"):
    path = folder / "map.geojson"
    path.write_text(
        json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False), encoding
    )
    return path


def test_polygons_holes_and_islands_are_read_and_the_rest_left_out(tmp_path):
    open_ring_with_heights = [[7, 0, 9], [8, 0, 9], [8, 1, 9]]
    collection = {"type": "GeometryCollection", "geometries": [{"type": "Polygon", "coordinates": [HOLE]}]}
    outlines = read_geojson(
        written(
            tmp_path,
            feature("Polygon", [SQUARE, HOLE], code=31.0, nested={"a": 1}),
            feature("Point", [1, 1], code=5),
            {"type": "Feature", "geometry": None, "properties": None},
            feature("MultiPolygon", [[SQUARE], [open_ring_with_heights]], code="07", type="Polygon"),
            {"type": "Feature", "id": "x", "geometry": collection, "properties": None},
        )
    )
    assert [len(outlines.rings(region)) for region in range(3)] == [2, 2, 1]
    assert outlines.rings(1)[1].tolist() == [[7, 0], [8, 0], [8, 1], [7, 0]]
    assert outlines.bounds().tolist() == [[0, 0, 4, 4], [0, 0, 8, 4], [1, 1, 2, 2]]
    assert outlines.properties["code"].tolist() == ["31", "07", ""]
    assert outlines.properties["id"].tolist() == ["", "", "x"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_accents_survive(tmp_path, encoding):
    path = written(tmp_path, feature("Polygon", [SQUARE], name="São João"), encoding=encoding)
    assert read_geojson(path).properties["name"].tolist() == ["São João"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b\n1,2", "not a valid GeoJSON"),
        (b"", "not a valid GeoJSON"),
        (bytes(range(256)), "not a valid GeoJSON"),
        (b"[" * 100_000, "not a valid GeoJSON"),
        (b'{"type": "Topology"}', "TopoJSON"),
        (feature("Point", [0, 0], name="a"), "no polygons"),
        (feature("Polygon", [SQUARE]), "no names or codes"),
        (feature("Polygon", [[[0, 0], [1, np.nan], [1, 1]]], name="a"), "not a valid GeoJSON"),
        (feature("Polygon", [[{}, {}, {}]], name="a"), "not a valid GeoJSON"),
        (feature("Polygon", [[1, 2, 3]], name="a"), "not a valid GeoJSON"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(InputError, match=cause):
        read_geojson(path)


def test_absent_oversized_and_cancelled(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="cannot be read"):
        read_geojson(tmp_path / "absent.json")
    path, task = written(tmp_path, feature("Polygon", [SQUARE], name="a")), Task()
    task.cancel()
    with pytest.raises(Cancelled):
        read_geojson(path, task)
    monkeypatch.setattr(geojson, "MOST_MAP_BYTES", 10)
    with pytest.raises(InputError, match="at most"):
        read_geojson(path)
