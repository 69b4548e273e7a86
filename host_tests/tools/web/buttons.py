"""Presses the buttons of a Handheld, as the page does."""


def tap(handheld, buttons, held_ms=0):
    for button in buttons.split():
        handheld.press(button)
        handheld.release(button, held_ms)
        handheld.wait(3000)
    return handheld.state()


def press_until(handheld, words, button="a"):
    """Gives the last state, with any saves that changed on the way."""
    seen = handheld.state()
    for _ in range(40):
        if words in " ".join([*seen["text"], seen.get("selected") or "", *seen["pictures"], seen["screen"]]):
            return seen
        seen |= tap(handheld, button)
    raise AssertionError(f"never saw {words!r}: {seen['screen']} {seen['text']}")
