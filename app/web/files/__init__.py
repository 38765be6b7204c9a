"""Uploads and downloads, for the pages and the API alike."""
