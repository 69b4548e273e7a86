"""What every screen has."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sleuth.screens.console import Console
    from sleuth.widgets.view import View

    Action = Callable[[], object]


class Screen:
    name = "screen"  # as `sleuth play --headless` reports it
    frame_ms = 0  # while this is not 0, `step` is called that often

    def __init__(self, console: "Console") -> None:
        self.console = console

    def view(self) -> "View":
        """Called after each press and step, so it should be cheap and change nothing."""
        raise NotImplementedError

    def press(self, button: int) -> None:
        raise NotImplementedError

    def selected(self) -> "str | None":
        """The highlighted choice."""
        return None

    def step(self) -> None:
        """Move an animation on by a frame."""

    def prepare(self) -> bool:
        """Called while the player reads, to do ahead a part of what the next press needs. True for more.

        A press may come first, so nothing that the player sees may depend on it.
        """
        return False


class Animation(Screen):
    """Shows `frames` views, in which `self.frame` counts from 0, and then goes on. Any press skips it.

    Let every frame differ from the last: whoever watches only the display takes stillness for its end.
    """

    frame_ms = 70

    def __init__(self, console: "Console", frames: int, then: "Action") -> None:
        super().__init__(console)
        self.frame = 0
        self.frames = frames
        self._then = then

    def step(self) -> None:
        if self.frame + 1 < self.frames:
            self.frame += 1
        else:
            self._finish()

    def press(self, button: int) -> None:
        self._finish()

    def _finish(self) -> None:
        self.frame_ms = 0
        self.console.later(self._then)
