"""What the public tree holds."""

from collections.abc import Sequence
from importlib import resources

from jinja2 import StrictUndefined, Template

from bayesbook.address import colab_url, requirement
from bayesbook.authoring import allowed
from bayesbook.authoring.allowed import Files
from bayesbook.authoring.colab import colab_copy
from bayesbook.authoring.withheld import withheld_files
from bayesbook.catalogue import Sheet
from bayesbook.facts import facts
from bayesbook.locations import ROOT

_README = resources.files("bayesbook.authoring") / "templates" / "student_readme.md"


def public_tree(sheets: Sequence[Sheet]) -> Files:
    files = allowed.under("src/bayesbook", allowed.package_files(withheld_files(sheets)))
    for sheet in sheets:
        files |= allowed.week_files(sheet)
        if address := facts().address:
            clean = files[f"notebooks/{sheet.file}"]
            files[f"colab/{sheet.file}"] = colab_copy(sheet, clean, address)
    copied = [ROOT / name for name in allowed.PROJECT_FILES]
    files |= allowed.read_files([*copied, *ROOT.glob("LICEN[CS]E*")], ROOT)
    files["README.md"] = _readme(sheets).encode()
    files[".gitattributes"] = b"* text=auto eol=lf\n"
    return files


def _readme(sheets: Sequence[Sheet]) -> str:
    template: Template = Template(
        _README.read_text(encoding="utf-8"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    address = facts().address
    return template.render(
        sheets=sheets,
        facts=facts(),
        requirement=address and requirement(address),
        colab_urls={sheet.name: colab_url(address, f"colab/{sheet.file}") for sheet in sheets},
    )
