"""An exchange of blows, of wills or of words (TOR-F01 to TOR-F20)."""
