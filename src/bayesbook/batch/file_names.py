"""The files that `feedback` writes, apart from students' pages."""

INDEX, LECTURE = "index.html", "lecture.html"
RESULTS, SUBMISSIONS, FIRST_TRIES = "results.csv", "submissions.csv", "first-tries.csv"
ALWAYS_WRITTEN = INDEX, LECTURE, RESULTS, SUBMISSIONS, FIRST_TRIES
RETURN, UPLOAD, ERRORS = "return.zip", "gradebook-upload.csv", "errors.log"
