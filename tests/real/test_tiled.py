"""Maps that real Tiled has saved again read the same."""

import json
import os
import subprocess

import pytest

from game.storage.folders import HILLS_MAP, SHIPPED_MAPS
from game.storage.maps import load_map
from tests.storage.editing import ENCODINGS, MapCopy, load_any
from tests.storage.test_hills import HILLS_FORMS
from tests.storage.test_map_forms import CELLS, FORMS

pytestmark = pytest.mark.tools


@pytest.fixture
def tmx(tmp_path):
    return MapCopy(tmp_path / "mes cartes é")


def export(source, target, *options, kind="tmx"):
    own = {f"XDG_{name}": str(target.parent) for name in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
    environment = os.environ | own | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    command = ["tiled", *options, "--export-map", kind, source, target]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=60)
    return target


def saved_again(path, *options):
    """Into another folder, so that Tiled writes every link anew."""
    folder = path.parent.parent / "enregistré"
    folder.mkdir(exist_ok=True)
    return load_any(export(path, folder / path.name, *options))


@pytest.mark.parametrize("name", [path.name for path in SHIPPED_MAPS.glob("*.tmx")])
def test_a_shipped_map_survives_tiled(tmx, name):
    assert saved_again(tmx.folder / name, "--minimize") == load_any(tmx.folder / name)


@pytest.mark.parametrize("form", FORMS)
def test_each_form_survives_tiled(tmx, form):
    plain = tmx.load()
    form(tmx)
    assert saved_again(tmx.save()) == plain
    resolving = "--embed-tilesets", "--detach-templates", "--resolve-types-and-properties"
    assert saved_again(tmx.path, *resolving) == plain


@pytest.mark.parametrize("form", HILLS_FORMS)
def test_each_form_of_the_hills_survives_tiled(tmp_path, form):
    hills = MapCopy(tmp_path / "collines é", HILLS_MAP.name)
    plain = hills.load()
    form(hills)
    assert saved_again(hills.save(), "--embed-tilesets", "--resolve-types-and-properties") == plain


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_tile_layer_format_survives_tiled(tmx, encoding, infinite):
    tmx.add_sheet()
    tmx.paint(CELLS, encoding, infinite)
    assert saved_again(tmx.save()) == tmx.load()


def test_a_map_survives_a_trip_through_json(tmx):
    tmx.add_sheet()
    tmx.paint(CELLS)
    as_json = export(tmx.save(), tmx.folder / "trip.json", kind="json")
    assert json.loads(as_json.read_bytes())["type"] == "map"
    plain = tmx.load()
    assert load_map(export(as_json, tmx.path)) == plain
