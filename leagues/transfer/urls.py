from django.urls import path, register_converter
from django.urls.converters import StringConverter
from rest_framework.routers import SimpleRouter

from leagues.transfer.api.exports import ArchiveExport, TableExport
from leagues.transfer.api.imports import BlankWorkbook, ImportViewSet
from leagues.transfer.exporting.downloads import TABLES
from leagues.transfer.exporting.sheets import CONTENT_TYPES


class TableName(StringConverter):
    regex = "|".join(TABLES)


class FileKind(StringConverter):
    regex = "|".join(CONTENT_TYPES)


register_converter(TableName, "table")
register_converter(FileKind, "kind")

router = SimpleRouter()
router.register("imports", ImportViewSet)

urlpatterns = [
    *router.urls,
    path("clubs/<uuid:id>/exports/<table:table>.<kind:kind>", TableExport.as_view(), name="export"),
    path("clubs/<uuid:id>/blank-workbooks/<slug:name>.xlsx", BlankWorkbook.as_view()),
    path("clubs/<uuid:id>/archive/", ArchiveExport.as_view(), name="archive"),
]
