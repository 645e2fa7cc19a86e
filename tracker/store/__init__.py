"""Files: the campaign, its backups, the rule data, import and export."""
