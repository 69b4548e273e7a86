"""What each step of the soldering adds, by the name of its picture, in the order of the guide."""

from sleuth_hardware.design import circuit

STEPS = {
    "step-resistor-diode": (circuit.RESISTOR, circuit.DIODE),
    "step-pico": (circuit.PICO,),
    "step-buttons": (*circuit.BUTTONS, circuit.PIEZO),
    "step-switch-fuse": (circuit.SLIDE, circuit.FUSE),
    "step-leads": (circuit.LEADS,),
    "step-screen": circuit.HEADERS,
}
