"""Pocket Sleuth. CircuitPython runs this file at power-on; the simulator runs it too, and calls `tick`."""

from sleuth.device.device import Device

device = Device(__file__)  # first, so that no press is missed while the rest loads

from sleuth.app import App  # noqa: E402

app = App(device)

if __name__ == "__main__":
    app.run()
