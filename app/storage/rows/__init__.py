"""Reading and writing each kind of row, within one of the store's transactions."""
