"""All that knows an older format of the campaign file."""
