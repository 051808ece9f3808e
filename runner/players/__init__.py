"""Players that need the engine, which those in `clients/` may not import."""
