"""The Print view. Import `view` late: reportlab and PDFium are slow to load."""
