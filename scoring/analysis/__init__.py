"""The paper's analyses. Unlike the score, they read whole logs."""
