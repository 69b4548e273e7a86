"""Presses the buttons of a Handheld, as the page does."""


def tap(handheld, buttons, held_ms=0):
    for button in buttons.split():
        handheld.press(button)
        handheld.release(button, held_ms)
        handheld.wait(3000)
    return handheld.state()
