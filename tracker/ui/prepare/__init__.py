"""The dialogs that prepare a fight and look after the campaign."""
