"""What `gmd init`, `check`, `service`, `read` and `restore` do."""
