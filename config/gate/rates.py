"""How often a caller may ask. Counted in each web process, so that it needs no other service."""

import ipaddress
import math
import time
from collections.abc import Hashable
from contextlib import suppress

from django.conf import settings

from config.gate.callers import Callers
from config.gate.messages import App, Message, Receive, Send, address, refuse

STRANGER_PER_MINUTE = 300
SIGN_INS_PER_MINUTE = 60
MOST_TRACKED = 100_000
UNLIMITED = ("/static/", "/healthz")


class Allowance:
    """A minute's worth may be spent at once, and comes back evenly."""

    def __init__(self, per_minute: int) -> None:
        self.per_minute, self._each_s = per_minute, 60 / per_minute
        self._whole_at: dict[Hashable, float] = {}

    def spend(self, caller: Hashable) -> float:
        """The seconds to wait, or 0 if there was enough left."""
        now = time.monotonic()
        whole_at = max(now, self._whole_at.pop(caller, now))
        wait_s = max(0, round(whole_at - now + self._each_s - 60, 6))
        self._whole_at[caller] = whole_at if wait_s else whole_at + self._each_s
        if len(self._whole_at) > MOST_TRACKED:
            self._whole_at = dict(list(self._whole_at.items())[MOST_TRACKED // 2 :])
        return wait_s

    def refund(self, caller: Hashable) -> None:
        if caller in self._whole_at:
            self._whole_at[caller] -= self._each_s


def within_rate(app: App) -> App:
    """Notes `caller` in the scope: a user's id, or None."""
    callers, users = Callers(), Allowance(settings.REQUESTS_PER_MINUTE)
    strangers, sign_ins = Allowance(STRANGER_PER_MINUTE), Allowance(SIGN_INS_PER_MINUTE)

    async def spent(scope: Message) -> tuple[Allowance, float]:
        origin = _network(address(scope))
        if scope.get("method") == "POST" and scope["path"].startswith("/sign-in/"):
            return sign_ins, sign_ins.spend(origin)
        if (user := callers.remembered(scope)) is None:
            # Spent first, so that made-up credentials cannot keep the database busy.
            if (wait_s := strangers.spend(origin)) or not (user := await callers.look_up(scope)):
                return strangers, wait_s
            strangers.refund(origin)
        scope["caller"] = user
        return users, users.spend(user)

    async def limited(scope: Message, receive: Receive, send: Send) -> None:
        scope["caller"] = None
        if not scope["path"].startswith(UNLIMITED):
            allowance, wait_s = await spent(scope)
            if wait_s:
                detail = f"That is over the limit of {allowance.per_minute:,} requests a minute."
                await refuse(scope, send, 429, detail, retry_after=math.ceil(wait_s))
                return
        await app(scope, receive, send)

    return limited


def _network(client: str) -> Hashable:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    with suppress(ValueError):
        wide = ipaddress.IPv6Address(client)
        return wide.ipv4_mapped or int(wide) >> 64
    return client
