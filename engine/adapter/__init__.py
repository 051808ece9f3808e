"""The engine as the mod: command lines or typed commands in, the mod's messages out."""
