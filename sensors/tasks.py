from contextlib import suppress

from core import jobs
from core.models import Job
from sensors import jolts, summing


def sum_up(lease: jobs.Lease) -> None:
    """Bring days, alerts and jolts up to date with the blocks that have come or gone."""
    blocks = summing.pending()  # and no later ones, so that alerts get their turn in the queue
    done, total = 0, len(blocks)
    while done < total:
        worked_out = summing.Round(summing.one_round(blocks[done:]))
        with suppress(summing.OvertakenError):
            with lease.batch("Summing up readings", done + worked_out.size, total):
                worked_out.save()
                for sensor, spans in worked_out.drives.items():
                    jobs.enqueue(find_jolts, queue="vision", sensor=sensor, spans=spans)
            done += worked_out.size


def sum_up_soon() -> None:
    """One waiting job serves any number of batches. It cannot start until the caller commits."""
    waiting = Job.objects.filter(state=Job.State.QUEUED, task=f"{__name__}.{sum_up.__name__}")
    if not waiting.select_for_update().exists():
        jobs.enqueue(sum_up)


def find_jolts(lease: jobs.Lease, sensor: str, spans: list[list[int]]) -> None:
    jolts.refresh(lease, sensor, spans)
