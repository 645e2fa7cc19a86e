"""The shipped rule data, and the house rules that a campaign lays over it."""
