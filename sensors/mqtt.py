"""Takes readings from an MQTT broker. A message is acknowledged only once it is stored."""

import ipaddress
import json
import queue
import ssl
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.db import close_old_connections
from paho.mqtt.client import Client, MQTTMessage, MQTTv5
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.subscribeoptions import SubscribeOptions

from accounts.models import User
from accounts.roles import Role
from core.errors import InputError, Rejection
from sensors import batches, devices

PORTS = {"mqtt": 1883, "mqtts": 8883}
IN_FLIGHT, BYTES_AT_ONCE = 5000, 8 * 2**20
KEPT_FOR_S = 30 * 86_400  # by the broker, while we are away
ANSWER_WITHIN_S = 15


class Subscriber:
    """The broker vouches for each sender, whose name is the last part of the topic."""

    def __init__(self, prefix: str, client_id: str, say: Callable[[str], None]) -> None:
        if not prefix or set(prefix) & set("+#"):
            raise InputError("The topic prefix must be text with no + or #.")
        self.prefix, self.say = prefix.rstrip("/"), say
        self.topic = f"{self.prefix}/readings/+"
        self.inbox, self.answers = queue.Queue[MQTTMessage](), queue.Queue[str]()
        self.client = Client(
            CallbackAPIVersion.VERSION2, client_id, protocol=MQTTv5, manual_ack=True
        )
        self.client.on_connect, self.client.on_subscribe = self._connected, self._subscribed
        self.client.on_message = lambda client, data, message: self.inbox.put(message)
        self.client.reconnect_delay_set(1, 30)

    def connect(self, url: str, password: str, authority: str | None) -> None:
        try:
            parts = urlsplit(url)
            host, port = parts.hostname or "", parts.port or PORTS.get(parts.scheme, 0)
        except ValueError:
            host = ""
        if not host or parts.scheme not in PORTS or parts.password:
            raise InputError(
                "Give the broker as mqtts://USER@HOST:PORT, "
                "and any password in CHAINAGE_MQTT_PASSWORD."
            )
        session = Properties(PacketTypes.CONNECT)
        session.SessionExpiryInterval, session.ReceiveMaximum = KEPT_FOR_S, IN_FLIGHT
        try:
            if parts.scheme == "mqtts":
                self.client.tls_set_context(ssl.create_default_context(cafile=authority))
            elif not _is_loopback(host):
                raise InputError("Readings would cross the network in the clear. Use mqtts://.")
            if parts.username:
                self.client.username_pw_set(parts.username, password or None)
            self.client.connect(host, port, clean_start=False, properties=session)
        except (OSError, UnicodeError) as error:
            raise InputError(f"Cannot reach the broker at {host}, port {port}: {error}.") from error
        self.client.loop_start()
        refusal = "it does not answer in MQTT 5"
        with suppress(queue.Empty):
            refusal = self.answers.get(timeout=ANSWER_WITHIN_S)
        if refusal:
            self.close()
            raise InputError(f"The broker refused: {refusal}.")

    def close(self) -> None:
        self.client.disconnect()
        self.client.loop_stop()

    def take(self, wait_s: float) -> int:
        """Store all that has come, together. Returns how many messages that was."""
        messages, size = list[MQTTMessage](), 0
        with suppress(queue.Empty):
            while size < BYTES_AT_ONCE and len(messages) < IN_FLIGHT:
                messages.append(self.inbox.get(block=not messages, timeout=wait_s))
                size += len(messages[-1].payload)
        while not self.answers.empty():
            refusal = self.answers.get()
            self.say(f"The broker refused: {refusal}." if refusal else "Connected again.")
        by_name = defaultdict(list)
        for message in messages:
            by_name[message.topic.rpartition("/")[2]].append(bytes(message.payload))
        close_old_connections()
        for name, payloads in by_name.items():
            if rejected := _store(name, payloads):
                self.say(
                    "{}: {:,} refused, such as {reason}".format(name, len(rejected), **rejected[0])
                )
                listed = json.dumps({"rejected": rejected[: batches.MOST_LISTED]})
                self.client.publish(f"{self.prefix}/rejected/{name}", listed)
        for message in messages:
            self.client.ack(message.mid, message.qos)
        return len(messages)

    def _connected(self, client: Client, data: Any, flags: Any, reason: Any, more: Any) -> None:
        if reason.is_failure:
            self.answers.put(str(reason).lower())
        else:  # a retained message is old news, and would make a dead device look alive
            client.subscribe(self.topic, options=SubscribeOptions(qos=1, retainHandling=1))

    def _subscribed(self, client: Client, data: Any, mid: int, reasons: Any, more: Any) -> None:
        self.answers.put(str(reasons[0]).lower() if reasons[0].is_failure else "")


def _store(name: str, payloads: list[bytes]) -> list[Rejection]:
    sender = User.objects.filter(username=name, role=Role.DEVICE, is_active=True).first()
    if sender is None:
        return [Rejection(item="message", reason="There is no such device. Add it as a user.")]
    whole: list[Rejection] = []
    alike = defaultdict(list)
    for payload in payloads:
        try:
            cells = batches.cells_of(payload)
            alike[frozenset(cells)].append(cells)
        except InputError as error:
            whole.append(Rejection(item="message", reason=str(error)))

    def receive(parts: list[batches.Cells]) -> list[Rejection]:
        """Together for speed, but one bad message must not take the others with it."""
        try:
            cells = {field: [cell for part in parts for cell in part[field]] for field in parts[0]}
            return batches.receive(cells, sender)["rejected"]
        except InputError as error:
            if len(parts) > 1:
                return receive(parts[: len(parts) // 2]) + receive(parts[len(parts) // 2 :])
            whole.append(Rejection(item="message", reason=str(error)))
            return []

    rejected = [each for parts in alike.values() for each in receive(parts)]
    if whole:
        devices.note(sender, rejected=whole)
    return whole + rejected


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
