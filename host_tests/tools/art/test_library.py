"""A writer names a picture and gets it, or is told why not."""

import pytest
from PIL import Image

from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import ICON, PORTRAIT, SCENE, PictureError
from sleuth_tools.art.sheet import GAP, contact_sheet


def draw(path, size=PORTRAIT):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(("#" * size[0] + "\n") * size[1])


def all_lit(picture):
    return all(map(all, picture.pixels))


def test_case_spacing_and_order_make_no_difference(tmp_path):
    tidy = find_picture("fox + hat + bow-tie", tmp_path, PORTRAIT)
    untidy = find_picture("  FOX+Bow Tie +  hat ", tmp_path, PORTRAIT)
    assert untidy == tidy != find_picture("fox", tmp_path, PORTRAIT)
    assert untidy.headers["wears"] == "bow-tie, hat"


def test_a_writers_own_picture_comes_before_the_shipped_one(tmp_path):
    draw(tmp_path / "Art" / "Fox.TXT")
    assert all_lit(find_picture("fox", tmp_path, PORTRAIT))


def test_notes_beside_the_case_are_not_taken_for_a_picture(tmp_path):
    (tmp_path / "fox.txt").write_text("The fox did it.")
    assert find_picture("fox", tmp_path, PORTRAIT) == find_picture("fox", None, PORTRAIT)


@pytest.mark.parametrize("name", ["my art/Zoë+me.txt", "MY ART\\zoë+me.txt", "./my art/zoë+me.txt"])
def test_a_path_is_found_however_the_system_spells_it(tmp_path, name):
    draw(tmp_path / "my art" / "Zoe\u0308+me.txt")
    assert all_lit(find_picture(name, tmp_path, PORTRAIT))


def test_a_writers_own_portrait_can_wear_things(tmp_path):
    draw(tmp_path / "art" / "gran.txt")
    picture = find_picture("gran + glasses", tmp_path, PORTRAIT)
    assert picture.wears == ["glasses"]
    assert not all_lit(picture)


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("rabit", PORTRAIT, 'did you mean "rabbit"'),
        ("grran", PORTRAIT, 'did you mean "gran"'),
        ("fox + glases", PORTRAIT, 'did you mean "glasses"'),
        ("fox + xyzzy", PORTRAIT, "choose from badge, bow"),
        ("fox + hat + crown", PORTRAIT, '"crown" and "hat" go in the same place'),
        ("sergeant + cap", PORTRAIT, '"cap" and "helmet" go in the same place'),
        ("chef hat", PORTRAIT, "name the animal first"),
        ("fox +", PORTRAIT, "needs a name"),
        ("walrus", (7, 7), "is 32x32 dots"),
        ("gran", PORTRAIT, "is 16x16 dots, but here it must be 32x32"),
        ("gran + hat", ICON, "only a portrait"),
        ("x" * 251, PORTRAIT, "at most 250 letters"),
    ],
)
def test_a_wrong_name_is_explained(tmp_path, name, size, message):
    draw(tmp_path / "art" / "gran.txt", ICON)
    with pytest.raises(PictureError, match=message):
        find_picture(name, tmp_path, size)


def test_two_files_that_fit_one_name_are_both_named(tmp_path):
    draw(tmp_path / "art" / "old-key.txt")
    draw(tmp_path / "art" / "old_key.txt")
    with pytest.raises(PictureError, match=r"old-key\.txt or old_key\.txt"):
        find_picture("old key", tmp_path, PORTRAIT)


def test_pictures_outside_the_case_folder_are_refused(tmp_path):
    outside = tmp_path / "other.txt"
    draw(outside)
    case = tmp_path / "case"
    case.mkdir()
    (case / "link.txt").symlink_to(outside)
    for name in ("../other.txt", "..\\other.txt", str(outside), "C:\\other.txt", "link.txt"):
        with pytest.raises(PictureError, match="outside the case's folder"):
            find_picture(name, case, PORTRAIT)


def test_a_contact_sheet_shows_every_dot_enlarged(tmp_path):
    fox = find_picture("fox", None, PORTRAIT)
    contact_sheet({"fox": fox}, tmp_path / "sheet.png", scale=3)
    with Image.open(tmp_path / "sheet.png") as sheet:
        for y, row in enumerate(fox.pixels):
            assert tuple(sheet.getpixel((GAP + 3 * x, GAP + 3 * y))[0] == 255 for x in range(32)) == row


def test_props_stand_alone_or_before_a_scene():
    cupcake, kitchen = find_picture("cupcake", None, PORTRAIT), find_picture("kitchen", None, SCENE)
    alone, before = (find_picture(name, None, SCENE) for name in ("cupcake", "kitchen + cupcake"))
    for scene in (alone, before):
        assert tuple(row[48:80] for row in scene.pixels[8:40]) == cupcake.pixels
    assert sum(map(sum, alone.pixels)) == sum(map(sum, cupcake.pixels))
    assert [row[:45] for row in before.pixels] == [row[:45] for row in kitchen.pixels]
    with pytest.raises(PictureError, match="room for 3 props"):
        find_picture("key + sock + mug + drum", None, SCENE)
    with pytest.raises(PictureError, match='did you mean "cupcake"'):
        find_picture("kitchen + cupcak", None, SCENE)
