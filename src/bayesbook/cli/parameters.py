"""The arguments and options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

own_folder = click.argument("folder", metavar="[DIR]", type=PATH, required=False)
folder = click.argument("folder", metavar="DIR", type=PATH)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
weeks = click.option("--weeks", metavar="WEEKS", help="Only these weeks, as in 0-8 or 0-3,8.")
withdraw = click.option("--withdraw", is_flag=True, help="Allow a published week to be taken away.")

OWN_FOLDER = "DIR is your own folder, which is my-workbook unless you name another."
