"""The report and the watcher's page, which share their templates, style and script."""
