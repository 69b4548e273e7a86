"""Sets props out in a row: in front of a scene, or by themselves in place of one."""

from sleuth_tools.art.picture import SCENE, Picture, PictureError

MOST_PROPS = 3
_PITCH = 40
_CARD_MARGIN = 3  # before a scene, each stands on a dark card with a lit edge


def set_out(props: list[Picture], scene: Picture | None = None) -> Picture:
    if len(props) > MOST_PROPS:
        raise PictureError(f"a scene has room for {MOST_PROPS} props, and this has {len(props)}")
    width, height = SCENE
    canvas = [list(row) for row in scene.pixels] if scene else [[False] * width for _ in range(height)]
    for at, prop in enumerate(props):
        left = (width - prop.width - _PITCH * (len(props) - 1)) // 2 + _PITCH * at
        top = (height - prop.height) // 2
        for margin in (_CARD_MARGIN, _CARD_MARGIN - 1, _CARD_MARGIN - 2) if scene else ():
            for row in canvas[top - margin : top + prop.height + margin]:
                lit = margin == _CARD_MARGIN - 1
                row[left - margin : left + prop.width + margin] = [lit] * (prop.width + 2 * margin)
        for row, dots in zip(canvas[top:], prop.pixels, strict=False):
            row[left : left + prop.width] = dots
    return Picture.from_rows(canvas)
