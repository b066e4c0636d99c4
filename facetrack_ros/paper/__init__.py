"""What only the `paper` preset uses: the two papers, with no network."""
