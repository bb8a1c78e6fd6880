from django.urls import path, re_path

from accounts.api import JobViewSet, endpoints
from accounts.audit import views as audit
from accounts.signin import urls as signin
from accounts.views import tokens, users

pages = [
    *signin.pages,
    path("account/", tokens.account, name="account"),
    path("account/", tokens.account, name="mfa_index"),
    path("account/tokens/<int:pk>/revoke/", tokens.revoke_own, name="revoke-own-token"),
    path("users/", users.users, name="users"),
    path("users/<int:pk>/", users.user, name="user"),
    re_path(
        r"^users/(?P<pk>\d{1,18})/(?P<what>password|codes|lock)/$", users.reset, name="reset-user"
    ),
    path("users/roles/", users.roles, name="roles"),
    path("users/tokens/", tokens.tokens, name="tokens"),
    path("users/tokens/<int:pk>/revoke/", tokens.revoke, name="revoke-token"),
    path("users/audit/", audit.trail, name="audit"),
    re_path(r"^users/audit\.(?P<extension>csv|xlsx)$", audit.export, name="audit-export"),
]
api = endpoints({"jobs": JobViewSet, "audit": audit.AuditViewSet})
