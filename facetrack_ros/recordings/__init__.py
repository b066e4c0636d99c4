"""Videos, image folders and bags in; JSON Lines, CSV and bags out."""
