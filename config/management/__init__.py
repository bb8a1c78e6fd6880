"""`migrate` imports this, to find who listens to its signals."""

from django.apps import apps
from django.db.models.signals import post_migrate, pre_migrate

from config import gis

pre_migrate.connect(gis.drop_views, apps.get_app_config("core"))
post_migrate.connect(gis.make_views, apps.get_app_config("core"))
