"""Holds a table of figures in a README to the simulation that prints it."""

import re

import pytest

NUMBER = re.compile(r"-?\d+\.?\d*")


def assert_page_has(page, table):
    heading = table.partition("\n")[0]
    stated = heading + page.read_text("utf-8").partition(heading)[2].partition("\n\n")[0]
    assert NUMBER.sub("#", stated) == NUMBER.sub("#", table)
    kept, fresh = ([float(number) for number in NUMBER.findall(text)] for text in (stated, table))
    # Versions of ngspice differ in the last digit.
    assert kept == pytest.approx(fresh, rel=0.02, abs=0.001)
