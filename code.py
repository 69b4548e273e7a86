"""Pocket Sleuth. CircuitPython runs this file at power-on; the simulator runs it too, and calls `tick`."""

device = None
try:
    from sleuth.device.device import Device

    device = Device(__file__)  # first, so that no press is missed while the rest loads

    from sleuth.app import App

    app = App(device)
    if __name__ == "__main__":
        app.run()
except Exception as error:
    if __name__ != "__main__":
        raise
    from five_beeps import give_up

    give_up(error, device)
