"""Three published studies, run again.

Each is a package with `run(path, seed=..., progress=...)`, which returns its figures as a Record,
and `report(results)`, which sets them beside the published ones.
"""
