"""Sensing and the table as one pure step: the same for play, simulation and replay."""

from dataclasses import dataclass, field

from .sensing.config import SensingConfig
from .table.config import TableConfig


@dataclass(frozen=True, slots=True)
class KitConfig:
    sensing: SensingConfig = field(default_factory=SensingConfig)
    table: TableConfig = field(default_factory=TableConfig)
