"""What a tool is, how its arguments are read, and the tools that every game has."""
