"""The last step into deep sleep."""

import alarm

from sleuth.device.config import board_pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.device.device import Device


def fall_asleep(device: "Device") -> None:
    buttons, battery = device.buttons, device.battery
    # A button that something is lying on would wake the console at once.
    pins = [pin for pin, down in zip(buttons.pins, buttons.down) if not down]
    buttons.release()
    alarms = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in pins]
    if battery.usb_sense and battery.on_cells:
        battery.usb_sense.deinit()
        alarms.append(alarm.pin.PinAlarm(board_pin("VBUS_SENSE"), value=True, pull=False))
    alarm.exit_and_deep_sleep_until_alarms(*alarms)
