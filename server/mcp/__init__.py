"""MCP over the harness: its handlers, and the stdio and HTTP transports."""
