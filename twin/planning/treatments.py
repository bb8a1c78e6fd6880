"""What can be done, where, at what cost, and to what effect."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Treatment:
    name: str
    mode: str
    lowest_condition: float  # it applies from here up to the highest, out of 100
    highest_condition: float
    unit_cost: float  # per square metre of road, or metre of track
    removes: float  # this share of the degradation
    interval: int  # the least years from it to any other work
    classes: str = ""  # the only ones that it suits, between commas; empty for all
    surfaces: str = ""
    offered: bool = True

    @property
    def label(self) -> str:
        return label_of(self.name)

    @property
    def keeps(self) -> float:
        return 1 - self.removes


def label_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


# Road costs are the middles of usual US ranges. Rail costs are placeholders: we know of no
# public ones.
TREATMENTS = (
    Treatment("slurry_seal", "road", 65, 90, 3.75, 0.5, 4),
    Treatment("overlay", "road", 50, 75, 13, 0.65, 6),
    Treatment("mill_and_overlay", "road", 30, 65, 17, 0.75, 6),
    Treatment("reconstruction", "road", 0, 45, 54, 1, 6),
    Treatment("grinding", "rail", 60, 90, 6, 0.2, 3),
    Treatment("tamping", "rail", 45, 85, 15, 0.4, 3),
    Treatment("fastener_renewal", "rail", 35, 70, 60, 0.5, 4),
    Treatment("rail_replacement", "rail", 15, 55, 250, 0.7, 4),
    Treatment("track_renewal", "rail", 0, 40, 1000, 1, 4),
)
