"""The real and shown names of things, from the mapping stored in a cohort's folder."""

from codecs import BOM_UTF8

import msgspec

from spire_mcp.records.cohorts.cohort import NAMES
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.jsonl import UNREADABLE
from spire_mcp.scoring.load.runs import Setup

Names = dict[str, dict[str, tuple[str, str]]]  # by kind and id: the real name, then the shown


def names_of(setup: Setup) -> Names:
    """Empty if the mapping is not beside the logs."""
    path = setup.folder / NAMES
    try:
        return msgspec.json.decode(path.read_bytes().removeprefix(BOM_UTF8), type=Names)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except UNREADABLE as error:
        raise BadInput(f"{path} is damaged: {error}") from None
