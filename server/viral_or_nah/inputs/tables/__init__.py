"""The one reader of users' tables: CSV, Excel, JSON, Parquet, the stats page. Start at `table`."""
