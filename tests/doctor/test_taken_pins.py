import pytest


def test_spi_takes_five_buttons_counting_its_chip_selects(pi):
    pi.device("soc/spi@7e204000", pins=[9, 10, 11], lines=[8, 7])
    assert pi.fault() == (
        "fail pins: Taken by SPI: GPIO7 (button 3), GPIO8 (button 4), GPIO9 (button 5) and 2 more. "
        "Switch SPI off in sudo raspi-config."
    )


def test_a_device_that_is_switched_off_takes_nothing(pi):
    pi.device("soc/spi@7e204000", pins=[9, 10, 11], status="disabled")
    pi.device("soc/spi@7e204000/display@0", lines=[25])
    assert pi.faults() == []


def test_i2c_matters_only_to_a_kit_wired_to_its_pins(pi):
    pi.device("soc/i2c@7e804000", pins=[2, 3])
    assert pi.faults() == []
    assert "Taken by I2C: GPIO3 (button 2)" in pi.fault(buttons=[5, 3])


def test_the_serial_port_takes_two_story_pads(pi):
    pi.device("soc/serial@7e215040", pins=[14, 15])
    assert "Taken by the serial port: GPIO14 (pad 2), GPIO15 (pad 3)" in pi.fault()
    assert pi.faults(pads=[]) == []


def test_bluetooths_serial_port_is_not_on_the_header(pi):
    pi.device("soc/serial@7e201000", pins=[32, 33])
    assert pi.faults() == []


@pytest.mark.parametrize(
    ("name", "pins", "lines", "said"),
    [
        ("soc/i2s@7e203000", [18, 19, 20, 21], [], "an audio board: GPIO20 (pad 4)"),
        ("voicehat-codec", [], [16], "an audio board: GPIO16 (lamp 1)"),
        ("max98357a", [], [4], "the amplifier: GPIO4 (pad 1). Add ,no-sdmode"),
        ("onewire@4", [4], [4], "1-Wire: GPIO4 (pad 1)"),
        ("gpio-fan@0", [], [12], '"gpio-fan": GPIO12 (knock pad). Remove its dtoverlay line'),
    ],
)
def test_whatever_takes_a_pin_is_named(pi, name, pins, lines, said):
    pi.device(name, pins=pins, lines=lines)
    assert f"fail pins: Taken by {said}" in pi.fault()


def test_the_pins_offered_instead_are_neither_wired_nor_taken_nor_reserved(pi):
    pi.device("gpio-fan@0", lines=[12])
    pi.device("soc/serial@7e215040", pins=[14, 15])
    assert pi.fault(pads=[]).endswith("or rewire to GPIO 4, 20.")


def test_a_pi_5_names_its_pins_in_words_and_has_other_controllers(pi):
    pi.remove("/sys/firmware/devicetree/base/soc")
    pi.node("axi/rp1/gpio@d0000", compatible="raspberrypi,rp1-gpio", phandle=[1])
    pi.node("axi/rp1/gpio@d0000/uart0", phandle=[2])
    pi.node("axi/rp1/gpio@d0000/uart0/pin_txd", pins="gpio14")
    pi.node("axi/rp1/serial@30000", status="okay", **{"pinctrl-0": [2]})
    # The processor's own pins have the same numbers as the header's.
    pi.node("soc/pinctrl@7d504100/bluetooth", phandle=[3], pins="gpio24\0gpio25")
    pi.node("soc/serial@7d50c000", **{"pinctrl-0": [3]})
    pi.node("soc/gpio@7d517c00", phandle=[4], **{"#gpio-cells": [2]})
    pi.node("leds/act", gpios=[4, 9, 1])
    assert "Taken by the serial port: GPIO14 (pad 2). " in pi.fault()


def test_a_gap_in_a_list_of_lines_does_not_shift_the_rest(pi):
    pi.node("soc/spi@7e204000", **{"cs-gpios": [0, 1, 7, 1]})
    assert "Taken by SPI: GPIO7 (button 3). " in pi.fault()
