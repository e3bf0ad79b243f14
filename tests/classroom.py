"""Synthetic students' notebooks and LMS downloads, for tests and benchmarks."""

import csv
import io
import zipfile

IDENTITY = ["Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability"]
ITEM = "Workbook 1 [Total Pts: 10 Score] |123456"
COMMENTS = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]


def attempt(user, files, stamp="2027-02-01-21-04-33", title="Workbook 1"):
    """One attempt as Blackboard names it: a receipt, and each of `files` (name to bytes)."""
    stem = f"{title}_{user}_attempt_{stamp}"
    receipt = f"Name: Student {user} ({user})\nAssignment: {title}\nCurrent Grade: Needs Grading\n"
    return {f"{stem}.txt": receipt.encode()} | {f"{stem}_{n}": data for n, data in files.items()}


def grade_center(students, header=(*IDENTITY, ITEM, *COMMENTS), encoding="utf-8", delimiter=","):
    """A Work Offline download. `students` maps a user name to that row's cells, by column."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for user, cells in students.items():
        row = {"Last Name": "Étudiant", "Username": user, "Availability": "Yes"} | cells
        writer.writerow(row.get(column, "") for column in header)
    return text.getvalue().encode(encoding)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read_files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
