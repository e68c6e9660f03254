"""These scripts make the effects, music and voices. docs/languages.md says how to run them."""
