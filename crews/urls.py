from django.urls import path

from accounts.api import endpoints
from crews.api import AlertRuleViewSet, AlertViewSet, DeliveryViewSet
from crews.desk import views as desk
from crews.orders import urls as orders

pages = [
    path("alerts/", desk.alerts, name="alerts"),
    path("alerts/<int:pk>/", desk.alert, name="alert"),
    path("alerts/<int:pk>/act/", desk.act, name="alert-act"),
    path("alerts/rules/", desk.rule_list, name="alert-rules"),
    path("alerts/rules/new/", desk.rule, name="alert-rule-new"),
    path("alerts/rules/<int:pk>/", desk.rule, name="alert-rule"),
    path("alerts/deliveries/", desk.deliveries, name="deliveries"),
    path("alerts/<int:pk>/digest/", desk.digest, name="digest"),
    *orders.pages,
]
api = [
    *endpoints({"alerts": AlertViewSet, "alert-rules": AlertRuleViewSet}),
    *endpoints({"alert-deliveries": DeliveryViewSet}),
    *orders.api,
]
