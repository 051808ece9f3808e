"""Payloads with only the fields that a test cares about."""

import msgspec


def sketch(payload, **fields):
    """Every other required field is None, so code that reads one fails."""
    required = {field.name: None for field in msgspec.structs.fields(payload) if field.required}
    return payload(**required | fields)
