"""Image files and compressed images as 8-bit pixels."""
