"""What each tool does. A handler raises `Refusal` before it changes anything."""
