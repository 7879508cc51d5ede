from sqlalchemy import BigInteger, Column, Float, Text

from gothi_runtime.tables import table

ENTRIES = table(
    "ledger_entries",
    Column("account", Text, primary_key=True),
    Column("transfer", Text, primary_key=True),
    Column("millionths", BigInteger, nullable=False),
    Column("vests_at", Float, nullable=False),
)
"""Two rows a transfer, which add up to 0. Coins that need not vest have a `vests_at` of 0."""
