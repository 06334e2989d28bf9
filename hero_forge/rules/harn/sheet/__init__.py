"""What is printed, and the tables of it that the wizard shows too."""
