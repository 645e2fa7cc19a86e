"""The Wild West's shots and blows."""
