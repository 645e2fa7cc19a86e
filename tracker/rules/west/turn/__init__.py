"""Time in the Wild West: two takts, and the moment at which each thing happens."""
