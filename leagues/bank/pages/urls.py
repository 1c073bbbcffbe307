from django.urls import include, path

from leagues.bank.pages import lines, uploading

bank = [
    path("", lines.open_lines, name="bank"),
    path("upload/", uploading.upload, name="bank_upload"),
    path("certain/", lines.book_certain, name="bank_book_certain"),
    path("opening/", lines.book_opening, name="bank_opening"),
    path("done/", lines.done_lines, name="bank_done"),
    path("<uuid:line>/", lines.one_line, name="bank_line"),
    path("<uuid:line>/undo/", lines.undo, name="bank_undo"),
]

urlpatterns = [path("clubs/<uuid:club>/money/bank/", include(bank))]
