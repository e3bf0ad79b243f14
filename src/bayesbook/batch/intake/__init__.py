"""Who handed in which files, and when. What the files hold is the caller's business."""

from bayesbook.batch.intake.submissions import Assignment, Submission, Upload, collect
from bayesbook.batch.intake.walk import File, TooLarge, Unreadable

__all__ = ["Assignment", "File", "Submission", "TooLarge", "Unreadable", "Upload", "collect"]
