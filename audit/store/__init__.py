"""The database: schema, writes, queries, ledger and erasure."""
