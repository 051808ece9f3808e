"""The Defect's cards."""
