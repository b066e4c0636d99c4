"""What every stage uses: settings, array types and the process's resources."""
