"""The identities that tie an observation to a contract, to metadata and to the code that ran."""

import hashlib
from pathlib import Path

from apilab.core.canonical import digest
from apilab.core.schema import Json

SCOPE = "SYNTHETIC_ONLY"
TEST_HOST = "python_in_process_model"
# Said beside every result: running the model shows nothing about ASP.NET Core.
LIMITS = {"scope": SCOPE, "framework_execution": "UNVERIFIED"}

BINDINGS = ("context_id", "contract_digest", "implementation_digest", "test_host_source_sha256")

# The model and all that it imports. Rewording a message or a command makes no capture stale.
MODEL_SOURCES = (
    "core/canonical.py",
    "core/errors.py",
    "core/http.py",
    "core/pointer.py",
    "core/problem.py",
    "core/scheduler.py",
    "core/schema.py",
    "core/strict_json.py",
    "orders/handlers.py",
    "orders/metadata.py",
    "orders/model.py",
    "orders/stages.py",
    "orders/state.py",
)


def source_digest() -> str:
    package = Path(__file__).parent.parent
    sources = {name: (package / name).read_bytes().replace(b"\r\n", b"\n") for name in MODEL_SOURCES}
    return digest({name: hashlib.sha256(source).hexdigest() for name, source in sources.items()})


def digests(profile: Json | None, metadata: Json) -> Json:
    """Computed from content. An unknown profile has no contract digest."""
    contract = {} if profile is None else {"contract_digest": digest(profile)}
    return contract | {"implementation_digest": digest(metadata), "test_host_source_sha256": source_digest()}
