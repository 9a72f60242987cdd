"""From a raw letter to the sender's new text, and from that to orders. Pure."""
