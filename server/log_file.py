"""The log of a run that is being played, kept whole even if its file is replaced or deleted."""

import logging
import os
import time

import msgspec

from spire_mcp.records.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.log import Log, LogWriter, Record

logger = logging.getLogger(__name__)


class LogFile:
    def __init__(self, cohort: Cohort, key: RunKey, log: Log) -> None:
        self._cohort = cohort
        self._path = cohort.log_path(key)
        self._header = log.header
        self.records = log.records
        self._writer = LogWriter(self._path)
        self._stamp = self._read_stamp()

    def write(self, *records: Record) -> None:
        if self._read_stamp() != self._stamp:
            self._restore()
        self._writer.write(*records)
        self.records += records
        self._stamp = self._read_stamp()

    def close(self) -> None:
        self._writer.close()

    def _read_stamp(self) -> tuple[int, int, int] | None:
        """It changes when an editor, a sync tool or a clean-up touches the file."""
        try:
            found = os.stat(self._path)  # noqa: PTH116 (This runs twice a call, and is quicker.)
        except FileNotFoundError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    def _restore(self) -> None:
        """Write the log again from memory. What another program put there is kept beside it."""
        path, records = self._path, [self._header, *self.records]
        logger.warning("%s was changed or deleted during play, and is written again", path)
        self._writer.close()
        self._cohort.create()
        if path.exists() and not msgspec.json.Encoder().encode_lines(records).startswith(
            path.read_bytes()
        ):
            path.rename(path.with_name(f"{path.name}.{time.time_ns()}.replaced"))
        self._writer = LogWriter.create(path, *records)
