"""Colourless power cards."""

from spire_mcp.engine.cards.common import grants
from spire_mcp.engine.powers import colorless
from spire_mcp.engine.powers.common import PlatedArmor, Strength

grants(
    {
        "Magnetism": colorless.Magnetism,
        "Mayhem": colorless.Mayhem,
        "Panache": colorless.Panache,
        "Sadistic Nature": colorless.Sadistic,
        "Omega": colorless.Omega,
        "BecomeAlmighty": Strength,
        "LiveForever": PlatedArmor,
    }
)
