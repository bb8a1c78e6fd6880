"""Public condition histories, rewritten as the tables that an agency would import.

The folder's SOURCES.md gives their credit, and the rules for test pairs that are followed here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

MM_AN_INCH = 25.4
TONNES_A_TON = 0.907
Tables = dict[str, pd.DataFrame]  # "network", kinds of record, and "pairs"


@dataclass(frozen=True)
class History:
    title: str
    tables: Callable[[Path], Tables]
    measure: str
    mode: str = "road"
    per_unit: float = 1  # our units in one of the source's
    scale: tuple[str, ...] = ()  # options of set_scale


def _pairs(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype={"section": str, "from_date": str, "to_date": str})


def ltpp(folder: Path, measure: str) -> Tables:
    def read(name: str) -> pd.DataFrame:
        rows = pd.read_csv(folder / f"ltpp/{name}.csv.gz", dtype={"SHRP_ID": str}, low_memory=False)
        state = rows["STATE_CODE"].astype(int).astype(str).str.zfill(2)
        return rows.assign(segment=state + "-" + rows["SHRP_ID"].str.zfill(4))

    def dated(name: str, date: str, **columns: str) -> pd.DataFrame:
        rows = read(name)
        days = pd.to_datetime(rows[date], format="mixed").dt.normalize()
        own = {new: rows[old] for new, old in columns.items()}
        return pd.DataFrame({"segment": rows["segment"], "date": days, **own}).dropna()

    readings = [
        dated("MON_HSS_PROFILE_SECTION", "VISIT_DATE", iri="MRI"),
        dated("MON_T_PROF_INDEX_SECTION", "SURVEY_DATE", rut="MAX_MEAN_DEPTH_1_8"),
        dated("MON_DIS_AC_CRACK_INDEX", "SURVEY_DATE", cracking="HPMS16_CRACKING_PERCENT_AC"),
    ]
    condition = pd.concat(readings).groupby(["segment", "date"], as_index=False).mean()
    work = dated(
        "EXPERIMENT_SECTION", "CN_ASSIGN_DATE", treatment="CN_CHANGE_REASON_EXP"
    ).drop_duplicates()
    layers = read("TST_L05B").query("CONSTRUCTION_NO == 1 and LAYER_TYPE in ['AC', 'PC']")
    built = dated("PROJECT_HIST_AGE_EXP", "CONSTRUCTION_DATE").groupby("segment")["date"].first()
    network = pd.DataFrame(index=pd.Index(condition["segment"].unique(), name="id")).assign(
        length=152,
        built=built,
        thickness=layers.groupby("segment")["REPR_THICKNESS"].sum().loc[lambda mm: mm > 10],
        surface=layers.groupby("segment")["LAYER_TYPE"].agg(
            lambda kinds: "+".join(sorted({*kinds}))
        ),
        **{"class": read("TRF_ESAL_INPUTS_SUMMARY").groupby("segment")["FUNC_CLASS"].first()},
    )
    counts = read("TRF_MON_EST_ESAL").rename(
        columns={"YEAR_MON_EST": "date", "AADT_ALL_VEHIC_2WAY": "aadt"}
    )
    counts = counts.assign(trucks=counts["AADT_TRUCK_COMBO_2WAY"])
    return {
        "network": network.reset_index(),
        "condition": condition,
        "work": work,
        "traffic": counts[["segment", "date", "aadt", "trucks"]].dropna(),
        "pairs": _pairs(folder / f"ltpp/ltpp_{measure}_holdout.csv.gz"),
    }


def syracuse(folder: Path) -> Tables:
    files = sorted(folder.glob("syracuse/RoadRatings2*.csv.gz"))
    rows = pd.concat(pd.read_csv(path, dtype=str).assign(file=path.name) for path in files)
    rows = rows[~rows["streetID"].isin(rows["streetID"][rows.duplicated(["file", "streetID"])])]
    rows = rows.assign(
        segment=rows["streetID"],
        date=pd.to_datetime(rows["dateRated"], format="%m/%y", errors="coerce")
        + pd.Timedelta(days=14),
        paser=pd.to_numeric(rows["overall"], errors="coerce"),
        paved=pd.to_numeric(rows["dateLastOverlay"], errors="coerce"),
    ).dropna(subset="segment")
    rows = rows[rows["paser"].between(1, 10) & rows["date"].dt.year.between(1997, 2016)]
    rows = rows.drop_duplicates(["segment", "date"]).sort_values(["segment", "date"])
    # Only the year of paving is given, so it is put before the rating that first reports it.
    paved = rows[rows["paved"].between(1950, 2016)].drop_duplicates(["segment", "paved"])
    middle = pd.to_datetime(paved["paved"].astype(int).astype(str) + "-07-01")
    earlier = (
        rows.groupby("segment")["date"]
        .shift()
        .to_numpy()[rows["paved"].between(1950, 2016) & ~rows.duplicated(["segment", "paved"])]
    )
    days = np.fmax(np.minimum(middle, paved["date"]).to_numpy(), earlier + np.timedelta64(1, "D"))
    first = rows.groupby("segment").first()
    network = pd.DataFrame(
        {
            "length (ft)": pd.to_numeric(first["length"], errors="coerce").fillna(0).clip(lower=30),
            "surface": first["pavement"].fillna("") + first["flushOil"].fillna(""),
            "class": first["class"],
        }
    )
    return {
        "network": network.rename_axis("id").reset_index(),
        "condition": rows[["segment", "date", "paser"]],
        "work": paved[["segment"]].assign(date=days, treatment="Overlay"),
        "pairs": _pairs(folder / "syracuse/syracuse_holdout.csv.gz"),
    }


def rail(folder: Path) -> Tables:
    """Each kind of defect in each 32 m is a section, and its amplitude is read as `level`."""
    rows = pd.read_csv(folder / "rail_ras2015/training.csv.gz")
    parts = [rows["LINE_SEG_NBR"], rows["TRACK_SDTK_NBR"], rows["DFCT_TYPE"]]
    parts.append(np.floor(rows["MILEPOST"] * 50).astype(int))
    rows = rows.assign(
        segment=pd.concat(parts, axis=1).astype(str).agg("/".join, axis=1),
        date=pd.to_datetime(rows["TEST_DT"], format="%d%b%Y"),
        level=rows["DEF_AMPLTD"].abs() * MM_AN_INCH,
    )
    rows = rows.sort_values("level").drop_duplicates(["segment", "date"], keep="last")
    rows = rows[rows.groupby("segment")["date"].transform("size") >= 3]
    rows = rows.sort_values(["segment", "date"])
    # The source takes a red tag, or a year with no sighting, to mean that it was put right.
    lapsed = rows.groupby("segment")["date"].diff(-1) < pd.Timedelta(days=-365)
    mended = rows[(rows["DEF_PRTY"] == "RED") | lapsed]
    first = rows.groupby("segment").first()

    tons = pd.read_csv(folder / "rail_ras2015/tonnage.csv.gz")
    tons = first.reset_index().merge(tons, on=["LINE_SEG_NBR", "TRACK_SDTK_NBR"])
    tons = tons[tons["MILEPOST"].between(tons["MILEPOST_START"], tons["MILEPOST_END"])]
    yearly = tons.groupby(["segment", "YEAR"])["TOT_DFLT_MGT"].mean() * 12e6 * TONNES_A_TON
    traffic = yearly.round().rename("tonnage").reset_index()
    network = {"length": 32, "surface": first["DFCT_TYPE"], "class": first["CLASS"]}
    return {
        "network": pd.DataFrame(network).rename_axis("id").reset_index(),
        "condition": rows[["segment", "date", "level"]],
        "work": mended[["segment"]].assign(
            date=mended["date"] + pd.Timedelta(days=1), treatment="Spot repair"
        ),
        "traffic": traffic.assign(date=traffic.pop("YEAR").astype(str) + "-12-31"),
        "pairs": _pairs(folder / "rail_ras2015/rail_ras2015_holdout.csv.gz"),
    }


def boston(folder: Path) -> Tables:
    rows = pd.read_csv(folder / "boston_interstates/psi_timeline.csv.gz")
    rows = rows.rename(columns={"segmentid": "segment", "psiyear": "date"})
    condition = rows.groupby(["segment", "date"], as_index=False)["psi"].mean().dropna()
    return {
        "network": pd.DataFrame({"id": condition["segment"].unique(), "length": 500}),
        "condition": condition,
        "pairs": _pairs(folder / "boston_interstates/boston_psi_holdout.csv.gz"),
    }


PSI = ("--best", "5", "--degraded", "3.5", "--failed", "2", "--worst", "0")
HISTORIES = {
    "iri": History("LTPP roughness, m/km", lambda folder: ltpp(folder, "iri"), "iri"),
    "rut": History("LTPP rutting, mm", lambda folder: ltpp(folder, "rut"), "rut"),
    "rail": History("rail geometry, in", rail, "level", "rail", MM_AN_INCH),
    "syracuse": History("Syracuse ratings", syracuse, "paser"),
    "boston": History("Boston PSI", boston, "psi", scale=PSI),
}
