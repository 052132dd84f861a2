"""An OpenAPI 3.1 document: its operations, and where its references lead."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml

from darsgah.errors import BuildError
from darsgah.reference import yaml_file

METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")
Json = dict[str, Any]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    fields: Json
    parameters: list[Json]
    security: list[Json]

    @property
    def name(self) -> str:
        return str(self.fields.get("operationId", f"{self.method} {self.path}"))


class Document:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        try:
            self.root: Json = (json.loads if path.suffix == ".json" else yaml_file.load)(path.read_bytes())
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise BuildError(f"{path.name} cannot be read: {error}") from error
        if not isinstance(self.root, dict) or not str(self.root.get("openapi")).startswith("3."):
            raise BuildError(f"{path.name} is not an OpenAPI 3 document: it needs `openapi: 3.1.1`.")

    def components(self, kind: str) -> Json:
        return dict((self.root.get("components") or {}).get(kind) or {})

    def target(self, reference: str) -> Any:
        """None for a reference to another file or to an anchor, which is shown as it stands."""
        if not reference.startswith("#/"):
            return None
        node: Any = self.root
        for token in unquote(reference).split("/")[1:]:
            key = token.replace("~1", "/").replace("~0", "~")
            try:
                node = node[int(key)] if isinstance(node, list) else node[key]
            except (LookupError, ValueError, TypeError):
                raise BuildError(f"{self.name}: the reference `{reference}` leads nowhere.") from None
        return node

    def follow(self, node: Json) -> Json:
        """A Reference Object's own description overrides that of its target."""
        seen = set()
        while "$ref" in node:
            reference = node["$ref"]
            if reference in seen:
                raise BuildError(f"{self.name}: the reference `{reference}` leads back to itself.")
            seen.add(reference)
            own = {key: value for key, value in node.items() if key != "$ref"}
            target = self.target(reference)
            node = ({"name": reference, "description": f"`{reference}`"} if target is None else target) | own
        return node

    def operations(self, items: Json) -> Iterator[Operation]:
        for path, item in items.items():
            if path.startswith("x-"):
                continue
            if not item.get("$ref", "#/").startswith("#/"):
                raise BuildError(f"{self.name}: `{path}` is in another file. Bundle the document into one.")
            item = self.follow(item)
            for method in (method for method in item if method in METHODS):
                fields = item[method]
                given = map(self.follow, [*item.get("parameters", []), *fields.get("parameters", [])])
                parameters = {(parameter.get("in"), parameter["name"]): parameter for parameter in given}
                security = fields.get("security", self.root.get("security", []))
                yield Operation(method.upper(), path, fields, list(parameters.values()), security)
