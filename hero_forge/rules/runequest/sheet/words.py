"""Trades in a sentence."""


def one_of(trade: str) -> str:
    """Such as "an adept sorcerer"."""
    return f"{'an' if trade.lower().startswith(tuple('aeiou')) else 'a'} {trade.lower()}"
