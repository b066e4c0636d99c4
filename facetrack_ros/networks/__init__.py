"""What a crop shows: the small networks, and the only use of their runtime."""
