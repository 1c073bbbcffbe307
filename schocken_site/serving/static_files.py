"""Static files, gzipped as they leave: WhiteNoise compresses only what collectstatic gathered."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class CompressedStaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: object, request: HttpRequest) -> HttpResponseBase:
        # Compressing makes the tag weak, and WhiteNoise knows only the strong one.
        if seen := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = seen.removeprefix("W/")
        response: HttpResponseBase = super().serve(static_file, request)
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if is_text and response.status_code == 200 and request.method == "GET":
            return GZipMiddleware(self.get_response).process_response(request, response)
        return response
