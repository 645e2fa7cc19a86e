"""The turn of every game: order, initiative, plans, and what is still pending."""
