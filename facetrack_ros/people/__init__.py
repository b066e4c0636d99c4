"""What each person has done: their place in a fixed frame, engagement, gestures and events."""
