"""Values over time: the clock, the schedule, the filter and the memory."""
