"""The database: schema, migrations, journal and outbox."""
