"""Judging the decisions of a run that was played. `docs/review.md` explains the method."""
