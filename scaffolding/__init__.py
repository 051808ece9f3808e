"""What the tests and the benchmarks share: mock providers, scripted players and checkers."""
