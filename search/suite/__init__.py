"""Finding fights for a suite. `docs/suite.md` explains how."""
