"""`make openapi` writes docs/openapi.yaml, and adds what is new in it to the promises."""

from pathlib import Path

import yaml

from tests.operations.processes import Install

FILE = Path(__file__).parents[2] / "docs/openapi.yaml"
PROMISED = Path(__file__).with_name("promised.txt")


def read():
    return yaml.load(FILE.read_text(encoding="utf-8"), yaml.CSafeLoader)


def promises(document, *, through_names=False):
    """A line for each route, parameter, status, field and choice that a client may rely on.

    With `through_names`, a named shape's lines also stand wherever it is used. So a shape that was
    promised in place may be given a name later.
    """
    named = document["components"]["schemas"] if through_names else {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            where = f"{method.upper()} {path}"
            for parameter in operation.get("parameters", []):
                yield f"{where} {parameter['in']} {parameter['name']}"
            for body in operation.get("requestBody", {}).get("content", {}).values():
                yield from _shape(f"{where} body", body["schema"], True, named)
            for status, answer in operation["responses"].items():
                if status < "400":
                    yield f"{where} {status}"
                    for body in answer.get("content", {}).values():
                        yield from _shape(f"{where} {status}", body["schema"], False, named)
    for name, shape in document["components"]["schemas"].items():
        yield from _shape(name, shape, name.endswith("Request"), named)


def _shape(where, shape, sent, named):
    if kind := shape.get("type") or shape.get("$ref", "").rpartition("/")[2]:
        yield f"{where}: {kind}"
    if kind in named:
        yield from _shape(where, named[kind], sent, named)
    for choice in shape.get("enum", []):
        yield f"{where} = {choice}"
    for name, field in shape.get("properties", {}).items():
        # A client may go on leaving out what it could, and on finding what it always found.
        if sent != (name in shape.get("required", [])):
            yield f"{where}.{name} is {'optional' if sent else 'always there'}"
        yield from _shape(f"{where}.{name}", field, sent, named)
    if "items" in shape:
        yield from _shape(f"{where}[]", shape["items"], sent, named)
    types = {name: type for type, name in shape.get("discriminator", {}).get("mapping", {}).items()}
    for option in shape.get("oneOf", []) + shape.get("allOf", []):
        title = option.get("title") or types.get(option.get("$ref"))
        yield from _shape(f"{where}({title})" if title else where, option, sent, named)


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    with Install() as install:
        install.schocken("spectacular", "--validate", "--fail-on-warn", "--file", FILE)
    lines = sorted(promised() | set(promises(read())))
    PROMISED.write_text("\n".join(lines) + "\n", encoding="utf-8")
