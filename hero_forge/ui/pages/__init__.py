"""One step's page, in the wizard or among the belongings."""
