"""From a seat's input to the snapshots to store: the open action, its replays and its queue."""
