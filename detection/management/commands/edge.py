import os
import signal
import threading
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from assets.models import Mode
from core.commands import ChainageCommand, Result
from core.errors import InputError
from detection.edge import spool as spools
from detection.edge.agent import Agent
from detection.edge.camera import Camera, is_camera
from detection.edge.link import Link, checked_url
from detection.edge.receiver import Receiver
from detection.edge.recorded import Recordings
from detection.edge.seeing import Eyes
from detection.edge.sending import Sender
from detection.edge.shots import Shot
from detection.edge.watching import File, Watcher, files_now
from detection.footage.clocks import read_offset
from detection.footage.found import nothing_readable
from detection.services import USUAL_SPACINGS_M, checked_spacing

TICKS_AFTER_STOP = 100  # about five seconds for the last reports; the rest wait in the spool


class Command(ChainageCommand):
    help = "Detect in the vehicle, and report to a server. Ctrl-C stops it, and loses nothing."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("source", help="a folder to watch, a video, a photo, or a camera: 0, or rtsp://...")
        add("--server", required=True, metavar="URL")
        add("--token", default="", help="a device's; better set in CHAINAGE_TOKEN")
        add(
            "--ca", type=Path, help="trust this PEM certificate, in place of the public authorities"
        )
        add("--mode", choices=Mode.values, default=Mode.ROAD.value)
        add("--gps", "--track", help="a track file, a serial port, tcp://HOST:PORT or gpsd://HOST")
        add("--baud", type=int, help="of the GPS's serial port")
        add("--camera", default="", help="a profile's name on the server, such as dashcam")
        add("--clock-offset", help="to add to the camera's clock: 90, or --clock-offset=-2:00")
        add("--spacing", type=float, metavar="METRES", help="between frames of video or a camera")
        add("--once", action="store_true", help="take what the folder holds now, and end")
        add("--spool", type=Path, help="by default, a folder for this server in ~/.chainage-spool")
        add("--batch", type=float, default=10, metavar="SECONDS", help="between routine batches")
        add("--wait", type=float, default=600, metavar="SECONDS", help="for the server, at the end")
        add("--weights", type=Path, action="append", default=[], help="in place of those shipped")
        add("--simulated", action="store_true", help="mark the frames and their alerts as made up")

    def run(self, options: dict[str, Any]) -> Result:
        url = checked_url(options["server"])
        token = (options["token"] or os.environ.get("CHAINAGE_TOKEN", "")).strip()
        connect = partial(Link, url, token, options["ca"])
        connect()
        if options["spacing"] is None:
            options["spacing"] = USUAL_SPACINGS_M[options["mode"]]
        checked_spacing(options["spacing"])
        if not (options["batch"] >= 0 and options["wait"] >= 0):
            raise InputError("--batch and --wait are seconds, from 0 up.")
        if not is_camera(options["source"]):
            Path(options["source"]).stat()
        elif not options["gps"]:
            raise InputError("A camera's frames need positions.", option="--gps")
        folder = options["spool"] or Path.home() / ".chainage-spool" / str(url.netloc)

        with spools.opened(folder) as spool, _stopping() as stop:
            sender = Sender(spool, connect, self.say, options["batch"])
            settings = {name: options[name] for name in ("mode", "camera", "simulated")}
            eyes = Eyes(options["mode"], options["weights"])
            agent = Agent(eyes, spool, sender, say=self.say, stop=stop, **settings)
            bursts = self._bursts(agent, options)
            try:
                sender.start(mode=options["mode"], camera=options["camera"])
                self.say("Ready.")
                agent.run(bursts, partial(self._show, agent))
                self._finish(agent, options["wait"])
            finally:
                sender.close()
            return self._result(agent)

    def describe(self, result: Result) -> str:
        words = "{frames:,} frames, {urgent:,} of them urgent. {sent:,} reports sent."
        for name, more in (
            ("repeated", " The server had {repeated:,} of them already."),
            ("skipped", " {skipped:,} files were read in an earlier run."),
            ("dropped", " {dropped:,} frames came too fast to examine."),
            ("waiting", " {waiting:,} wait in {spool} for the next run."),
        ):
            words += more * bool(result[name])
        return words.format(**result)

    def say(self, text: str) -> None:
        self._progress.console.print(text, markup=False, highlight=False, soft_wrap=True)

    def _show(self, agent: Agent) -> None:
        self.report("Frames sent", agent.sender.sent, agent.sender.sent + len(agent.spool))

    def _finish(self, agent: Agent, wait_s: float) -> None:
        ticks_left = TICKS_AFTER_STOP
        for _ in agent.sender.finishing(wait_s):
            self._show(agent)
            ticks_left -= agent.stop.is_set()
            if agent.stop.is_set() and (agent.sender.trouble or not ticks_left):
                return

    def _bursts(self, agent: Agent, options: dict[str, Any]) -> Iterator[Iterable[Shot]]:
        source, gps, filming = options["source"], options["gps"], is_camera(options["source"])
        is_track = gps and not filming and Path(gps).is_file()
        receiver = (
            Receiver(gps, options["baud"], self.say, agent.stop) if gps and not is_track else None
        )
        self._camera = self._recordings = None
        if filming and receiver:
            self._camera = Camera(source, receiver, options["spacing"], self.say)
            return self._camera.bursts(agent.stop)

        watcher = Watcher(path := Path(source))

        def refuse(file: File, reason: str) -> None:
            watcher.later(file) if file.young else agent.reject(file.name, reason)

        offset = read_offset(options["clock_offset"]) if options["clock_offset"] else None
        own = Recordings(agent.mode, options["spacing"], agent.spool, refuse, receiver, offset)
        self._recordings = own
        if is_track:
            try:
                own.read_track(Path(gps))
            except InputError as error:
                raise InputError(f"{gps}: {error}") from error
        if options["once"] or not path.is_dir():
            return own.bursts(files_now(path), alone=True)
        return (burst for files in watcher.arrivals(agent.stop) for burst in own.bursts(files))

    def _result(self, agent: Agent) -> Result:
        sender, spool, counts = agent.sender, agent.spool, agent.counts
        skipped = self._recordings.skipped if self._recordings else 0
        if not agent.stop.is_set():
            if len(spool):
                raise InputError(
                    f"{sender.trouble or 'The server is slow.'} {len(spool):,} reports wait in "
                    f"{spool.folder}, and the next run will send them."
                )
            if agent.rejected and not (counts["frames"] or skipped or sender.sent):
                raise nothing_readable(agent.rejected)
        return {
            **{name: counts[name] for name in ("frames", "urgent", "unused")},
            "sent": sender.sent,
            "repeated": sender.repeated,
            "skipped": skipped,
            "dropped": self._camera.dropped if self._camera else 0,
            "waiting": len(spool),
            "spool": str(spool.folder),
            "rejected": agent.rejected + sender.refused,
        }


@contextmanager
def _stopping() -> Iterator[threading.Event]:
    """A first signal asks it to stop. A second ends it there and then, which is safe too."""
    stop = threading.Event()

    def handle(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    before = {each: signal.signal(each, handle) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
