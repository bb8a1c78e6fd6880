"""What can be done, where, at what cost, and to what effect."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Treatment:
    name: str
    mode: str
    least: float  # the range of expected degradation in which it applies
    most: float
    unit_cost: float  # per square metre of road, or metre of track
    keeps: float  # the share of degradation that it leaves
    recorded_as: str  # a pattern for its name in agencies' work records

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


# Road costs are the middles of usual US ranges. Rail costs are placeholders: we know of no
# public ones. Within a mode they run from the lightest to the heaviest.
TREATMENTS = (
    Treatment("slurry_seal", "road", 0.10, 0.35, 3.75, 0.5, "slurry|chip|micro|surface.dress"),
    Treatment("overlay", "road", 0.25, 0.50, 13, 0.35, "overlay|resurfac|repav"),
    Treatment("mill_and_overlay", "road", 0.35, 0.70, 17, 0.25, "mill.*(overlay|fill|inlay)"),
    Treatment("reconstruction", "road", 0.55, 1, 54, 0, "recon|rebuil|reclam|reclaim"),
    Treatment("grinding", "rail", 0.10, 0.40, 6, 0.8, "grind"),
    Treatment("tamping", "rail", 0.15, 0.55, 15, 0.6, "tamp"),
    Treatment("fastener_renewal", "rail", 0.30, 0.65, 60, 0.5, "fasten"),
    Treatment("rail_replacement", "rail", 0.45, 0.85, 250, 0.3, "rail.replace|re.?rail"),
    Treatment("track_renewal", "rail", 0.60, 1, 1000, 0, "track.renew|^renew|recon|rebuil"),
)
SPOT_REPAIRS = "spot|partial|localis|localiz"  # a name with one of these in it renews nothing
LEAST_INTERVAL_YEARS = 4
