import os
import time
from argparse import ArgumentParser
from contextlib import closing
from importlib.util import find_spec
from typing import Any

from core import jobs
from core.commands import ChainageCommand, Result
from core.errors import InputError
from sensors import devices, tasks

SUM_UP_EVERY_S = 2


class Command(ChainageCommand):
    help = "Store the readings that devices publish to an MQTT broker, until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("broker", help="mqtts://USER@HOST:PORT; the password is in CHAINAGE_MQTT_PASSWORD")
        add("--prefix", default="chainage", help="devices publish to PREFIX/readings/DEVICE")
        add("--client-id", default="chainage", help="under which the broker keeps our messages")
        add("--ca", metavar="FILE", help="the broker's certificate authority, if it is private")

    def run(self, options: dict[str, Any]) -> Result:
        if not find_spec("paho"):
            raise InputError("MQTT is an extra. Install it with: pip install 'chainage[mqtt]'.")
        from sensors.mqtt import Subscriber

        self.subscriber = Subscriber(options["prefix"], options["client_id"], self._say)
        password = os.environ.get("CHAINAGE_MQTT_PASSWORD", "")
        self.subscriber.connect(options["broker"], password, options["ca"])
        return {"topic": self.subscriber.topic}

    def describe(self, result: Result) -> str:
        return "Listening to {topic}. Ctrl-C stops it.".format(**result)

    def then(self, options: dict[str, Any]) -> None:
        """Like any command, it sees its own jobs through, and needs no worker."""
        with closing(self.subscriber):
            while True:
                try:
                    with jobs.run_here():
                        until = time.monotonic() + SUM_UP_EVERY_S
                        while (left_s := until - time.monotonic()) > 0:
                            self.subscriber.take(left_s)
                        tasks.sum_up_arrivals()
                        devices.flag_silent()
                except jobs.JobFailedError as error:
                    self._say(str(error))

    def _say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)
