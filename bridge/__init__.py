"""The protocol of CommunicationMod and CommunicationModPlus, and the ways to reach a game."""
