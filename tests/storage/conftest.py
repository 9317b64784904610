import pytest

from tests.storage.editing import MapCopy


@pytest.fixture
def tmx(tmp_path):
    return MapCopy(tmp_path / "mes cartes é")
