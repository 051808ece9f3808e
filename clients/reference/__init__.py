"""The reference client: any model plays through the paper's protocol."""
