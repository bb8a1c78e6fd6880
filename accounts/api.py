from django.db.models import QuerySet
from django.urls import URLPattern, URLResolver
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import GenericViewSet, ReadOnlyModelViewSet

from accounts.models import User
from accounts.selectors import jobs_for
from core.models import Job


def user_of(request: Request) -> User:
    assert isinstance(request.user, User)  # HasAbility has let nobody else through
    return request.user


class VisibleRows(ReadOnlyModelViewSet):
    """Base of every endpoint: `rows` gives what one user may see."""

    lookup_value_regex = r"\d{1,18}"

    @property
    def user(self) -> User:
        return user_of(self.request)

    def rows(self) -> QuerySet:
        raise NotImplementedError

    def get_queryset(self) -> QuerySet:
        if getattr(self, "swagger_fake_view", False):
            return self.serializer_class.Meta.model.objects.none()  # type: ignore[union-attr]
        return self.rows()


class JobSerializer(serializers.ModelSerializer):
    seconds_left = serializers.IntegerField(allow_null=True, help_text="Of this stage.")

    class Meta:
        model = Job
        fields = [
            "id",
            "task",
            "state",
            "stage",
            "done",
            "total",
            "seconds_left",
            "error",
            "created_at",
        ]


class JobViewSet(VisibleRows):
    """Background work, and how far it has got."""

    serializer_class = JobSerializer
    filterset_fields = ["state"]

    def rows(self) -> QuerySet[Job]:
        return jobs_for(self.user)


def endpoints(viewsets: dict[str, type[GenericViewSet]]) -> list[URLPattern | URLResolver]:
    router = SimpleRouter()
    for prefix, viewset in viewsets.items():
        router.register(prefix, viewset, basename=f"api-{prefix}")
    return router.urls
