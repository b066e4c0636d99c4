"""The models that are no networks: shapes, cascades and linear maps."""
