"""The games that the harness can serve, each in a folder of its own."""
