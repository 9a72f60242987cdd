"""From a view, which is what one reader may know, through Jinja to a message."""
