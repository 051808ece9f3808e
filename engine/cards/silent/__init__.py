"""The Silent's cards."""
