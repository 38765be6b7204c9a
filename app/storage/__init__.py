"""The database: tables, migrations, and the format of stored snapshots."""
