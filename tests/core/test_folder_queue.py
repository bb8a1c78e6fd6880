from config.celery import app
from core import jobs


def test_messages_come_in_order_and_a_damaged_one_is_passed_over(settings, tmp_path):
    settings.BROKER_FOLDER = tmp_path
    (tmp_path / "0_cut-short.vision.msg").write_text('{"body": ')
    for number, queue in enumerate(("vision", "default", "vision")):
        jobs.send("core.tasks.run_job", number, queue)
    with app.connection_for_read() as connection:
        got = [connection.default_channel.basic_get("vision", no_ack=True) for _ in range(3)]
    assert [each and each.decode()[0] for each in got] == [[0], [2], None]
    assert len(list(tmp_path.iterdir())) == 1
