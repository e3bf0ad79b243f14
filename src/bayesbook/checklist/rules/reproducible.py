"""Box 7, as far as reading can show it: seeds, session information and portable paths."""

import re

from bayesbook.checklist.boxes import REPRODUCIBLE
from bayesbook.checklist.findings import BoxStatus, Finding, fact, need, no_fault
from bayesbook.checklist.report import CodeStatement, Passage, Report
from bayesbook.checklist.rules import seeds
from bayesbook.checklist.rules.search import having, with_source

SESSION_INFO = re.compile(
    r"\b(?:sessionInfo|session_info(?:\.show)?|watermark|(?:show|print)_versions|report_system|sinfo"
    r") ?\(|^%watermark\b|^[!%](?:pip (?:freeze|list)|conda list)"
)
ONE_VERSION = re.compile(
    r"\.__version__|(?:\b|python_|package)[Vv]ersion\(|\bR\.version|\bsys\.version"
)
ABSOLUTE_PATH = re.compile(
    r"""["'](?:[A-Za-z]:[\\/]|~[\\/]|\\\\\\\\\w|file://"""
    r"|/(?:Users|home|content|mnt|Volumes|kaggle|media|cloud|data|srv|scratch|root|work)\w{0,5}/"
    r"""|/(?:[^/"'\n]{1,60}/){1,12}[^/"'\n]{1,80}\.(?i:csv|tsv|txt|xlsx?|rds|rdata|json)["'])"""
)
JOINED_TO_A_FOLDER = re.compile(r"""(?:\+|\b(?:paste0?|file\.path)\([^"']{1,60},) ?["']/""")
ADD_SESSION_INFO = (
    "End by printing the session information, since results can change with versions: "
    "sessionInfo() in R, or session_info() from bayesbook.checklist in Python."
)


def judge(report: Report) -> Finding:
    loose = [draw.statement for draw in seeds.unseeded(report)]
    needs = [
        fact("Versions are listed", _session_information(report), ADD_SESSION_INFO),
        no_fault("Every random step has a seed", loose, "Seed every random step."),
        no_fault("Paths are relative", absolute_paths(report), "Give paths from the report."),
    ]
    if report.saved_errors:
        advice = "The notebook was saved with an error showing. Restart it and run every cell."
        needs.append(need("It runs cleanly", BoxStatus.UNSURE, report.saved_errors, advice))
    return Finding(REPRODUCIBLE, tuple(needs), "Reading cannot show that the report renders.")


def _session_information(report: Report) -> list[Passage]:
    code = having(report.code, unless=re.compile(r"^(?:def|import|from) "))
    versions = having(code, ONE_VERSION)
    mentions = sum(len(ONE_VERSION.findall(statement.text)) for statement in versions)
    return [*having(code, SESSION_INFO), *(versions if mentions > 1 else [])]


def absolute_paths(report: Report) -> list[CodeStatement]:
    paths = with_source(report.code, ABSOLUTE_PATH)
    return [statement for statement in paths if not JOINED_TO_A_FOLDER.search(statement.source)]
