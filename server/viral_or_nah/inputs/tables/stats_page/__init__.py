"""Medium's page of statistics, copied or saved."""
