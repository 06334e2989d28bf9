"""What autofill likes. None of it is a rule, and it passes over whatever the tables in use lack."""
