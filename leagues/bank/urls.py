from django.urls import path
from rest_framework.routers import SimpleRouter

from leagues.bank import api

router = SimpleRouter()
router.register("bank-lines", api.BankLineViewSet)

urlpatterns = [
    *router.urls,
    path("bank-statements/", api.BankStatementsView.as_view()),
    path("clubs/<uuid:pk>/bank-comparison/", api.BankComparisonView.as_view()),
    path("clubs/<uuid:pk>/book-bank-lines/", api.BookCertainView.as_view()),
]
