"""What recorded work did, judged by the treatment that its name suggests."""

import pandas as pd

from twin.planning.treatments import SPOT_REPAIRS, TREATMENTS

WHOLE = 0.95


def left_by(works: pd.DataFrame, modes: pd.Series) -> pd.Series:
    """The share of degradation that each work leaves. Work that we do not know leaves it all."""
    keeps, mode = pd.Series(1.0, works.index), works["segment_id"].map(modes)
    names = works["treatment"].str.lower()
    for treatment in TREATMENTS:  # the heaviest that the name mentions
        keeps[(mode == treatment.mode) & names.str.count(treatment.recorded_as).gt(0)] = (
            treatment.keeps
        )
    keeps[names.str.count(SPOT_REPAIRS).gt(0)] = 1
    return 1 - (1 - keeps) * works["share"].mask(works["share"] >= WHOLE, 1)
