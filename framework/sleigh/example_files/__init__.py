"""The TOML file of examples that lies beside a day."""
