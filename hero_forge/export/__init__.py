"""Sheets as PDF, text and JSON."""
