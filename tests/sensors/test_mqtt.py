import json
import queue
import shutil
import socket
import subprocess
from contextlib import closing

import pytest
from django.core.management import CommandError

from core.errors import InputError
from sensors.models import Device
from tests.installation import COMMAND, eventually
from tests.samples import geojson, read_csv, town_features
from tests.sensors.feeds import every

paho = pytest.importorskip("paho.mqtt.client")
from sensors.mqtt import Subscriber  # noqa: E402

MOSQUITTO = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
pytestmark = pytest.mark.skipif(not MOSQUITTO, reason="needs Mosquitto")


class Broker:
    def __init__(self, folder):
        self.folder, self.process = folder, None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"mqtt://127.0.0.1:{self.port}"

    def start(self, *settings):
        lines = [
            "user root",
            f"listener {self.port} 127.0.0.1",
            *(settings or ["allow_anonymous true"]),
        ]
        (config := self.folder / "mosquitto.conf").write_text("\n".join(lines) + "\n")
        self.process = subprocess.Popen([MOSQUITTO, "-c", config], stderr=subprocess.DEVNULL)
        eventually(self.is_up, 20)

    def is_up(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def client(self):
        client = paho.Client(paho.CallbackAPIVersion.VERSION2)
        client.connect("127.0.0.1", self.port)
        client.loop_start()
        return client

    def publish(self, name, *messages):
        client = self.client()
        for message in messages:
            payload = message if isinstance(message, bytes) else json.dumps(message)
            sent = client.publish(f"chainage/readings/{name}", payload, qos=1)
        sent.wait_for_publish(20)
        client.disconnect()


@pytest.fixture
def broker(tmp_path):
    yield (own := Broker(tmp_path))
    own.stop()


def subscribed(url, password="", authority=None):
    subscriber = Subscriber("chainage", "test", lambda text: None)
    subscriber.connect(url, password, authority)
    return closing(subscriber)


def take(subscriber, count):
    eventually(lambda: subscriber.inbox.qsize() >= count, 20)
    assert subscriber.take(0) == count


def test_good_messages_are_stored_and_bad_ones_answered_with_their_reasons(broker, device):
    broker.start()
    name, answers, listener = device.user.username, queue.Queue(), broker.client()
    listener.on_subscribe = lambda *_: answers.put("ready")
    listener.on_message = lambda client, data, message: answers.put(json.loads(message.payload))
    listener.subscribe(f"chainage/rejected/{name}")
    answers.get(timeout=20)
    good = every(1, range(100))
    with subscribed(broker.url) as subscriber:
        faults = [b"\xff{", good[0] | {"time": "03/04/2020"}, good[0] | {"segment": "9"}]
        broker.publish(name, *good[50:], *faults, good[:60])
        broker.publish(device.viewer.user.username, every(1, [999]))
        take(subscriber, 55)
        reasons = [each["reason"] for each in answers.get(timeout=20)["rejected"]]
    listener.disconnect()
    assert [row["strain"] for row in device.listed()] == list(range(100))
    for reason, cause in zip(reasons, ["not JSON", "day-first", "'9' is not in"], strict=True):
        assert cause in reason
    assert Device.objects.values_list("readings", "refused").get() == (100, 3)


def test_nothing_is_lost_while_we_are_away_or_if_we_stop_before_storing(broker, device):
    broker.start()
    with subscribed(broker.url) as subscriber:
        broker.publish(device.user.username, every(1, [1]))
        eventually(subscriber.inbox.qsize, 20)
    broker.publish(device.user.username, every(1, [2], start_s=1))
    with subscribed(broker.url) as subscriber:
        take(subscriber, 2)
    assert [row["strain"] for row in device.listed()] == [1, 2]


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_tls_checks_the_brokers_certificate(broker, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate)
    subprocess.run(["openssl", *request.split(), *names], check=True, capture_output=True)
    broker.start(f"certfile {certificate}", f"keyfile {key}", "allow_anonymous true")
    url = broker.url.replace("mqtt", "mqtts")
    with pytest.raises(InputError, match="certificate verify failed"):
        subscribed(url)
    with subscribed(url, authority=str(certificate)) as subscriber:
        assert subscriber.client.is_connected()


def test_the_command_says_why_it_cannot_listen(broker, chainage):
    with pytest.raises(CommandError, match="Cannot reach the broker"):
        chainage("mqtt", broker.url)
    with pytest.raises(CommandError, match="CHAINAGE_MQTT_PASSWORD"):
        chainage("mqtt", broker.url.replace("//", "//me:secret@"))
    broker.start("allow_anonymous false")
    with pytest.raises(CommandError, match="refused: not authorized"):
        chainage("mqtt", broker.url)


def test_the_command_outlasts_a_restart_of_the_broker(broker, installation, tmp_path):
    installation.run("import_network", geojson(tmp_path / "town.geojson", town_features()))
    installation.run("add_user", "logger", "--role", "device")
    broker.start()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "mqtt", broker.url], env=installation.env, **pipes) as running:
        try:
            assert "chainage/readings/+" in running.stdout.readline()
            broker.stop()
            broker.start()
            assert "Connected again" in running.stderr.readline()
            broker.publish("logger", [*every(1, [4, 5]), {"time": "soon", "strain": 6}])
            assert "logger: 1 refused" in running.stderr.readline()
        finally:
            running.kill()
    installation.run("export", "sensor", "--out", "out.csv")
    assert read_csv(tmp_path / "out.csv")["strain"].tolist() == [4, 5]
