from core.jobs import Lease
from crews import checks, services
from crews.alarms import Alarm, raise_alarms, withdraw_alarms


def raise_alerts(lease: Lease, defect_ids: list[int]) -> None:
    checks.ask_for_checks(defect_ids)
    services.raise_alerts(defect_ids)


def sound_alarms(lease: Lease, alarms: list[Alarm]) -> None:
    raise_alarms(alarms)


def clear_alarms(lease: Lease, keys: list[str]) -> None:
    withdraw_alarms(keys)
