"""HarnMaster at the table."""
