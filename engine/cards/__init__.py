"""What each card does, filed by colour and type."""
