"""Cards of no character: those of shops and events, created cards, statuses and curses."""
