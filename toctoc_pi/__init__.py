"""Toc Toc: a knock-knock game table. docs/python.md lists what is public."""
