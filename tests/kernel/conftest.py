"""These tests need the guest that .ci/kernel boots, and are not collected anywhere else."""

import os

import pytest

if "TOCTOC_GUEST" not in os.environ:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def rig():
    from tests.kernel.rig import Rig

    with Rig() as rig:
        yield rig
