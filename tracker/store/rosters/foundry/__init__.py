"""Characters from the actors that Foundry exports."""
