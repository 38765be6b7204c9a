"""The pages, the API and the sockets. They are given views, and never the state."""
