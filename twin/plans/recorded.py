"""What recorded work did, judged by the treatment that its name suggests."""

import pandas as pd

from twin.plans.assumptions import BUILT_IN, all_treatments

WHOLE = 0.95
# Our treatments as agencies' records name them. Within a mode they run from light to heavy.
RECORDED_AS = {
    "slurry_seal": "slurry|chip|micro|surface.dress",
    "overlay": "overlay|resurfac|repav",
    "mill_and_overlay": "mill.*(?:overlay|fill|inlay)",
    "reconstruction": "recon|rebuil|reclam|reclaim",
    "grinding": "grind",
    "tamping": "tamp",
    "fastener_renewal": "fasten",
    "rail_replacement": "rail.replace|re.?rail",
    "track_renewal": "track.renew|^renew|recon|rebuil",
}
SPOT_REPAIRS = "spot|partial|localis|localiz"  # a name with one of these in it renews nothing


def treatments_in(works: pd.DataFrame, modes: pd.Series) -> pd.DataFrame:
    """The `keeps` and `interval` of each work: an agency's own treatment if its name is there,
    and otherwise the heaviest of ours that it mentions. Work that we do not know does nothing.
    """
    found = pd.DataFrame({"keeps": 1.0, "interval": 0}, works.index)
    mode, names = works["segment_id"].map(modes), works["treatment"].str.lower()
    is_spot, words = (
        names.str.contains(SPOT_REPAIRS),
        names.str.replace(r"[\s_-]+", "_", regex=True),
    )
    for each in sorted(all_treatments(), key=lambda t: 0 if t.name in BUILT_IN else len(t.name)):
        if each.name in BUILT_IN:
            named = names.str.contains(RECORDED_AS[each.name]) & ~is_spot
        else:
            named = (words == each.name) | (words.str.contains(each.name, regex=False) & ~is_spot)
        found.loc[named & (mode == each.mode)] = each.keeps, each.interval
    return found


def left_by(works: pd.DataFrame, modes: pd.Series) -> pd.Series:
    """The share of degradation that each work leaves."""
    keeps = treatments_in(works, modes)["keeps"]
    return 1 - (1 - keeps) * works["share"].mask(works["share"] >= WHOLE, 1)
