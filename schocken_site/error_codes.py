"""Lists the error codes in the OpenAPI file.

A feature declares the codes that it adds in its `error_codes.py`, by status. A test holds the
declarations to the source.
"""

from collections import defaultdict
from typing import Any

from clubs.base.features import feature_modules

# What Django, its REST framework and the fields' validators refuse with.
OF_LIBRARIES = {
    400: "blank date datetime does_not_exist empty incorrect_type invalid invalid_choice "
    "max_length max_string_length max_value min_length min_value not_a_dict not_a_list null "
    "null_characters_not_allowed out_of_range parse_error required unique unique_together",
    401: "authentication_failed not_authenticated",
    403: "permission_denied",
    405: "method_not_allowed",
    406: "not_acceptable",
    415: "unsupported_media_type",
    429: "throttled",
    500: "error",
}


def add_error_codes(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    by_status = codes_by_status()
    lines = [
        f"- {status}: " + ", ".join(f"`{code}`" for code in sorted(codes))
        for status, codes in sorted(by_status.items())
    ]
    shapes = result["components"]["schemas"]
    shapes["ErrorCode"] = {
        "type": "string",
        "enum": sorted(set().union(*by_status.values())),
        "description": "\n".join(["By status:", "", *lines]),
    }
    shapes["Error"]["properties"]["code"] |= {
        "description": "A later release may add codes.",
        "anyOf": [{"$ref": "#/components/schemas/ErrorCode"}, {"type": "string"}],
    }
    result["components"]["schemas"] = dict(sorted(shapes.items()))
    return result


def codes_by_status() -> dict[int, set[str]]:
    found = defaultdict(set)
    for declared in [OF_LIBRARIES, *(module.CODES for module in feature_modules("error_codes"))]:
        for status, codes in declared.items():
            found[status].update(codes.split())
    return found
