"""Build, verify, publish and export: the author's and staff's tools."""
