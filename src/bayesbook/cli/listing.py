"""`bayesbook list`."""

import json
from dataclasses import asdict

import click

from bayesbook import catalogue
from bayesbook.cli import parameters


@click.command("list")
@parameters.as_json
def list_notebooks(as_json: bool) -> None:
    """List the notebooks, their exercises and each exercise's parts."""
    sheets = catalogue.weeks().values()
    if as_json:
        rows = [{"notebook": s.name, "exercises": list(map(asdict, s.exercises))} for s in sheets]
        print(json.dumps(rows, indent=2))
        return
    for sheet in sheets:
        print(f"{sheet.name}  {sheet.title}")
        for exercise in sheet.exercises:
            print(f"  {exercise.id}: {exercise.title}")
            print("    " + ", ".join(f"{part.name} ({part.kind})" for part in exercise.parts))
