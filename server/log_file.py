"""The log of a run that is being played, kept whole even if its file is replaced or deleted."""

import logging
import time

import msgspec

from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.log import Log, LogWriter, Record

logger = logging.getLogger(__name__)


class LogFile:
    def __init__(self, cohort: Cohort, key: RunKey, log: Log) -> None:
        self._cohort = cohort
        self._path = cohort.log_path(key)
        self._header = log.header
        self.records = log.records
        if cohort.keeps_logs:
            self._open(LogWriter(self._path))

    def write(self, *records: Record) -> None:
        if self._cohort.keeps_logs:
            if not self._is_in_place():
                self._restore()
            self._writer.write(*records)
        self.records += records

    def close(self) -> None:
        if self._cohort.keeps_logs:
            self._writer.close()

    def _open(self, writer: LogWriter) -> None:
        self._writer, self._inode = writer, self._path.stat().st_ino

    def _is_in_place(self) -> bool:
        """An editor, a sync tool or a clean-up may have swapped the file, cut it or removed it."""
        try:
            found = self._path.stat()
        except FileNotFoundError:
            return False
        return (found.st_ino, found.st_size) == (self._inode, self._writer.size)

    def _restore(self) -> None:
        """Write the log again from memory. What another program put there is kept beside it."""
        path, records = self._path, [self._header, *self.records]
        logger.warning("%s was changed or deleted during play, and is written again", path)
        self._writer.close()
        self._cohort.create()
        ours = msgspec.json.Encoder().encode_lines(records)
        if path.exists() and not ours.startswith(path.read_bytes()):
            path.rename(path.with_name(f"{path.name}.{time.time_ns()}.replaced"))
        self._open(LogWriter.create(path, *records))
