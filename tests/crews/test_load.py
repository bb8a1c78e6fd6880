from tests.socket_load import Trial


def test_no_alert_is_lost_or_repeated_when_the_worker_and_the_server_are_killed(installation):
    installation.env["CHAINAGE_JOB_LEASE_S"] = "3"
    trial = Trial(installation, sockets=20, per_phase=4, per_second=20)
    trial.run()
    assert trial.faults() == {"lost": 0, "repeated": 0, "out of order": 0, "to another district": 0}
    assert trial.reconnections >= 10
