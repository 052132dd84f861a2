"""English wording of this layer's codes. A refused body also gives a `json.*` or `shape.*` reason."""

MESSAGES = {
    "refusal.no_route": "no route matches {path}",
    "refusal.wrong_method": "this path takes only {allowed}",
    "refusal.no_principal": "the request has no principal",
    "refusal.no_permission": "the caller lacks the permission {permission}",
    "refusal.media_type": "the body must be sent as {expected}",
    "refusal.no_key": "the Idempotency-Key header is missing or blank",
    "refusal.null_member": "{pointer} may be left out, but may not be null",
    "refusal.no_order": "there is no such order",
    "refusal.key_reused": "this key was already used with another body",
    "refusal.unbound_member": "the handler needs {name}, and binding did not supply it",
    "refusal.dependency_failed": "a dependency failed (an injected fault)",
    "refusal.dependency_timed_out": "the inventory probe timed out (an injected fault)",
    "metadata.stage_order": "{pointer} must start with routing (after exception_handling) and end in handler",
    "metadata.half_a_body": "{pointer} needs both request_media_type and request_schema, or neither",
    "case.expectation_count": "{pointer} must have one response for each of the {count} request(s)",
}
