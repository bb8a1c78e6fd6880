from celery import Celery

app = Celery("chainage", include=["core.tasks"], fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
