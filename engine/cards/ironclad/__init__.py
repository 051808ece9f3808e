"""The Ironclad's cards."""
