from typing import Any

from core import jobs
from core.commands import ChainageCommand, Result
from core.errors import InputError
from twin.calibrating import MOST_RHAT
from twin.selectors import calibrations
from twin.tasks import start_calibration


class Command(ChainageCommand):
    help = "Fit the twin to the stored history, and update every forecast."

    def run(self, options: dict[str, Any]) -> Result:
        with jobs.run_here(self.report):
            calibration = start_calibration()
        calibration = calibrations().get(pk=calibration.pk)
        if calibration.job and not calibration.job.finished:
            raise InputError("A calibration is already under way. The Models page shows it.")
        if not calibration.accepted:
            raise InputError(
                f"The fit did not converge: R-hat is not under {MOST_RHAT}. "
                "Forecasts keep the parameters that they had."
            )
        names = ("draws", "max_rhat", "measures")
        return {"version": calibration.pk} | {name: getattr(calibration, name) for name in names}

    def describe(self, result: Result) -> str:
        headline = "Calibration {version} is in use: {draws:,} draws, R-hat at most {max_rhat:.3f}."
        lines = [headline.format(**result)]
        for each in result["measures"]:
            lines.append("{measure} ({mode}), from {pairs:,} pairs of inspections:".format(**each))
            for name, weight in each["weights"].items():
                known = "prior only" if weight["prior_only"] else "{low:.4f} to {high:.4f}"
                lines.append(f"  {name:<17}{weight['value']:8.4f}  {known.format(**weight)}")
        lines.append("Where structural and context are prior only, their sum is still learnt.")
        return "\n".join(lines)
