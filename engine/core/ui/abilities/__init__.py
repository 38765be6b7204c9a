"""Abilities for people: said in words, listed on a sheet, tapped on a form, and written from menus."""
