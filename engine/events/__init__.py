"""What each event does. Its pages, options and numbers are in the compendium."""
