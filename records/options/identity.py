"""What names a cohort: the settings that affect play, and the versions of the code that plays."""

import hashlib
from collections.abc import Mapping
from typing import Any

import msgspec

Identity = dict[str, Any]

# An identity leaves out each setting that has the value given here. These values never change,
# even if a default does, so a name always means the same. A new setting is listed with the value
# that plays as the code did before it, so that it renames no cohort.
BASELINE: Mapping[str, Any] = {
    "name": "", "policy": None, "model": None, "host": None, "host_version": "", "bot": None,
    "agent": None, "effort": "max", "context": "floor", "context_window": None, "router": {},
    "search": 1, "search_version": 0,
    "layers": {}, "layer_tokens": {}, "skills": "authored", "fast_model": None,
    "character": "ironclad", "ascension": 20, "ladder": False, "reskin": "themed", "rng": "rngfix",
    "seeds": [], "minted": False, "seed_nonce": "", "episodes": None, "trials": 1,
    "protocol": False, "notes": "keyed", "memory": "consolidate", "bank": None, "actions": "batch",
    "choices": "name", "bestiary": False, "guide": None,
    "temperature": None, "top_p": None, "sampling_seed": None, "max_tokens": None,
    "extra_body": None, "same_instance": False,
    "start": "", "suite": "", "remix": "",
}  # fmt: skip

# An upgrade changes these while the user's command stays the same.
VERSIONS = ("rules", "harness", "host_version", "search_version")
_UNSTATED = {**BASELINE, "harness": 1}


def without_baseline(values: Mapping[str, Any]) -> Identity:
    return {
        key: value for key, value in values.items() if key not in BASELINE or value != BASELINE[key]
    }


def digest(identity: Identity) -> str:
    return hashlib.sha256(msgspec.json.encode(identity, order="sorted")).hexdigest()[:8]


def command_key(identity: Identity) -> bytes:
    """The same for all cohorts that one command gives, before and after an upgrade."""
    typed = {key: value for key, value in identity.items() if key not in VERSIONS}
    return msgspec.json.encode(typed, order="sorted")


def differences(ours: Identity, theirs: Identity) -> list[str]:
    """Such as `ascension is 3, not 20`."""
    return [
        f"{key} is {_shown(ours, key)}, not {_shown(theirs, key)}"
        for key in sorted(ours.keys() | theirs.keys())
        if ours.get(key) != theirs.get(key)
    ]


def _shown(identity: Identity, key: str) -> str:
    value = identity.get(key, _UNSTATED.get(key))
    if isinstance(value, list) and len(value) > 3:
        return f"{len(value)} from {value[0]} to {value[-1]}"
    return "unset" if value in (None, "") else f"{value!s:.60}"
