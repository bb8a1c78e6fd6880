"""Run inside an installation: prints credentials, then queues an alarm for each line read."""

import json
import os
import sys
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from django.db import transaction  # noqa: E402
from django.test import Client  # noqa: E402

import config.celery  # noqa: E402, F401
from accounts.services import create_user, issue_token  # noqa: E402
from assets.models import Segment  # noqa: E402
from core import jobs, live  # noqa: E402
from crews.tasks import sound_alarms  # noqa: E402


def headers_of(name, districts, by_token):
    user = create_user(name, "crew", districts, email="", sso=False)
    if by_token:
        return {"Authorization": f"Bearer {issue_token(user, 'Phone')}"}
    (client := Client()).force_login(user, "django.contrib.auth.backends.ModelBackend")
    return {"Cookie": f"sessionid={client.session.session_key}"}


segment = Segment.objects.get(code="001")
with transaction.atomic():
    own = [segment.district.name]
    crews = [headers_of(f"crew{n}", own * (n % 4 > 1), n % 2) for n in range(int(sys.argv[1]))]
    outsider = headers_of("outsider", ["East"], True)
print(json.dumps([live.latest_id(), crews, outsider]), flush=True)

for line in sys.stdin:
    alarm = {"key": line.strip(), "title": f"{line.strip()} {time.time()}", "hours": 2}
    with transaction.atomic():
        jobs.enqueue(sound_alarms, alarms=[alarm | {"segment_id": segment.pk, "offset_m": 5}])
