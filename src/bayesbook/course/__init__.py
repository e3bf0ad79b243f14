"""The exercises and the misconceptions that they recognise."""
