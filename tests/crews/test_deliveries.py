import base64
import email
import hashlib
import hmac
import json
import socketserver
import sys
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler

import pytest
from django.db import transaction
from django.db.models import F

from accounts.models import User
from assets.models import Segment
from crews import sending
from crews.alarms import raise_alarms
from crews.models import Alert, Delivery
from crews.services import escalate_overdue

SECRET = "a secret that is long enough"


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.got.append((self.path, self.headers, body))
        if status := self.server.answers.pop(0) if self.server.answers else 204:
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    def log_message(self, *given):
        pass


class Mailbox(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 here\r\n")
        for line in self.rfile:
            status = 250
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                body = b"".join(iter(self.rfile.readline, b".\r\n"))
                status = self.server.answers.pop(0) if self.server.answers else 250
                self.server.got += [email.message_from_bytes(body)] * (status == 250)
            self.wfile.write(b"%d so\r\n" % status)


def serving(handler):
    with socketserver.TCPServer(("127.0.0.1", 0), handler) as server:
        server.got, server.answers, server.port = [], [], server.server_address[1]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def hook(town, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for server in serving(Hook):
        settings.WEBHOOKS = [f"http://127.0.0.1:{server.port}/hidden-path"]
        settings.WEBHOOK_SECRET = SECRET
        yield server


@pytest.fixture
def mailbox(town, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.PUBLIC_HOSTS = ["roads.example"]
    for server in serving(Mailbox):
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def sound(key="a", title="Strain is high"):
    place = {"segment_id": Segment.objects.filter(district__name="East")[0].pk, "offset_m": 5}
    raise_alarms([{"key": key, "title": title, "hours": 2, **place}])


def send(**later):
    Delivery.objects.update(next_at=F("next_at") - timedelta(**later))
    sending.send_deliveries()
    return list(Delivery.objects.order_by("pk").values_list("state", flat=True))


def addressed(client):
    User.objects.filter(pk=client.user.pk).update(email=f"{client.user.username}@roads.example")
    return client


def recipients(mailbox):
    names = [each["To"].partition("@")[0] for each in mailbox.got]
    mailbox.got.clear()
    return names


def test_nothing_is_queued_unless_the_operator_names_a_server(town, api):
    addressed(api("crew"))
    sound()
    assert send() == []


def test_a_webhook_is_signed_and_tells_of_each_change(hook, api):
    sound()
    api("crew").send(f"alerts/{Alert.objects.get().pk}/acknowledge/")
    assert send() == send(days=1) == ["sent", "sent"]
    assert [json.loads(body)["change"] for *_, body in hook.got] == ["raised", "acknowledged"]
    for _, headers, body in hook.got:
        signed = f"{headers['Webhook-Id']}.{headers['Webhook-Timestamp']}.".encode() + body
        expected = base64.b64encode(hmac.new(SECRET.encode(), signed, hashlib.sha256).digest())
        assert headers["Webhook-Signature"] == f"v1,{expected.decode()}"


def test_a_change_that_is_rolled_back_sends_nothing(hook):
    with transaction.atomic():
        sound()
        transaction.set_rollback(True)
    assert send() == []


def test_a_failure_is_tried_again_later_under_the_same_id_and_no_redirect_is_followed(hook):
    hook.answers = [500, 307, None]  # the last hangs up
    sound()
    assert (send(), send(seconds=5), len(hook.got)) == (["waiting"], ["waiting"], 1)
    assert [send(hours=1) for _ in range(3)] == [["waiting"], ["waiting"], ["sent"]]
    assert {(path, headers["Webhook-Id"]) for path, headers, _ in hook.got} == {
        ("/hidden-path", str(Delivery.objects.get().uid))
    }


def test_what_fails_for_a_day_is_shown_without_its_secrets_and_can_be_retried(hook, api, caplog):
    hook.answers = [None] * (len(sending.WAITS_S) + 1)
    sound()
    while send(days=1) == ["waiting"]:
        pass
    admin, (row,) = api("admin"), Delivery.objects.values()
    shown = admin.get("/alerts/deliveries/").text + str(
        admin.rows("alert-deliveries/?state=failed")
    )
    assert shown.count("No answer") == 2
    assert not any(each in shown + str(row) + caplog.text for each in ("hidden-path", SECRET))
    admin.post("/alerts/deliveries/", {"retry": row["id"]})
    assert send() == ["sent"]
    admin.send(f"alert-deliveries/{row['id']}/retry/", 400)


def test_what_a_killed_worker_was_sending_is_sent_again(hook, monkeypatch):
    sound()
    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(sending.requests, "post", lambda *given, **options: sys.exit())
        send()
    assert (send(), send(minutes=3)) == (["waiting"], ["sent"])


def test_nothing_goes_unsigned_or_to_an_address_that_was_taken_away(hook, settings):
    sound()
    settings.WEBHOOK_SECRET = ""
    assert send() == ["waiting"]
    settings.WEBHOOKS, settings.WEBHOOK_SECRET = [], SECRET
    assert (send(days=1), hook.got) == (["dropped"], [])


def test_mail_goes_to_the_districts_crews_then_its_managers_then_the_assignee(mailbox, api):
    crew, manager = addressed(api("crew", "East")), addressed(api("manager"))
    for other in (api("crew", "West"), api("manager", "West"), api("viewer")):
        addressed(other)
    api("crew")  # who has no address
    sound(title="Strain\r\nBcc: someone@roads.example")
    send()
    (mail,) = mailbox.got
    assert (mail["Subject"], mail["Bcc"]) == ("Alert: Strain Bcc: someone@roads.example", None)
    assert "https://roads.example/field/?alert=" in mail.get_payload()
    assert recipients(mailbox) == [crew.user.username]
    Alert.objects.update(escalates_at=F("escalates_at") - timedelta(hours=1))
    escalate_overdue()
    manager.send(f"alerts/{Alert.objects.get().pk}/assign/", to=crew.user.username)
    send()
    assert recipients(mailbox) == [manager.user.username, crew.user.username]


def test_refused_mail_is_retried_but_not_for_someone_who_has_lost_access(mailbox, api):
    stays, goes = addressed(api("crew")), addressed(api("crew"))
    mailbox.answers = [451, 451]
    sound()
    assert send() == ["waiting", "waiting"]
    User.objects.filter(pk=goes.user.pk).update(is_active=False)
    assert (send(minutes=1), recipients(mailbox)) == (["sent", "dropped"], [stays.user.username])
