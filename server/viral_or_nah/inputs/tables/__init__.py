"""The one reader of users' tables: CSV, TSV, Excel, JSON, JSON Lines, Parquet, the stats page."""

from viral_or_nah.inputs.tables.table import Table, open_table, read_statistics, read_table

__all__ = ["Table", "open_table", "read_statistics", "read_table"]
