"""Learn2Play's memory methods. They serve either game."""
