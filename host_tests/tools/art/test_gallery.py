"""The shipped scenes and props, from which a writer picks."""

import pytest

from sleuth_tools.art.library import ART, shipped_names
from sleuth_tools.art.picture import PORTRAIT, SCENE, read_art


@pytest.mark.parametrize(("shelf", "size", "least"), [("scenes", SCENE, 16), ("props", PORTRAIT, 24)])
def test_a_shelf_has_enough_different_pictures_of_its_size(shelf, size, least):
    pictures = [read_art(path) for path in (ART / shelf).glob("*.txt")]
    assert {picture.size for picture in pictures} == {size}
    assert len(set(pictures)) == len(pictures) >= least


def test_no_name_is_on_two_shelves():
    names = [name for shelf in ("cast", "wear", "scenes", "props") for name in shipped_names(shelf)]
    assert len(set(names)) == len(names)


def test_the_writers_list_has_every_scene_and_prop():
    page = (ART / "README.md").read_text(encoding="utf-8")
    assert [
        name for name in shipped_names("scenes") + shipped_names("props") if f"`{name}`" not in page
    ] == []
