"""Powers, filed by where they come from."""
