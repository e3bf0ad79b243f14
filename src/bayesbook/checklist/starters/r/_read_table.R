# Reads the named columns of a CSV file as numbers. A column of two labels becomes 0 and 1.
read_table <- function(file, columns, two_kinds = NULL, ones = NULL) {
  if (!file.exists(file)) stop("There is no file called ", file, " beside the report.")
  lines <- readLines(file, warn = FALSE, encoding = "UTF-8", skipNul = TRUE)
  lines <- ifelse(validUTF8(lines), lines, iconv(lines, "latin1", "UTF-8"))
  lines <- sub("^(\ufeff|\u00ff\u00fe)", "", lines)
  plain <- function(text) tolower(trimws(gsub("[\\s\u00a0]+", " ", text, perl = TRUE)))
  # The header is the first line that holds every column, whatever separates them.
  header <- NA
  for (sep in c(",", ";", "\t", "|")) {
    cells <- strsplit(gsub('"', "", head(lines, 50)), sep, fixed = TRUE)
    header <- Position(function(row) all(plain(columns) %in% plain(row)), cells)
    if (!is.na(header)) break
  }
  if (is.na(header)) stop("No line of ", file, " names ", toString(columns), ". It starts: ", lines[1])
  names <- cells[[header]]
  if (length(names) == 1) sep <- "|" # One column: a comma can only be in an entry.
  rows <- lines[header:length(lines)]
  width <- max(count.fields(textConnection(rows), sep, '"', comment.char = ""), na.rm = TRUE)
  cells <- read.table(text = rows, sep = sep, quote = '"', fill = TRUE, comment.char = "",
                      colClasses = "character", col.names = seq_len(width))
  cells[] <- lapply(cells, plain)
  cells <- cells[!cells[[1]] %in% c("total", "totals", "sum") & rowSums(cells != "", TRUE) > 0, , drop = FALSE]
  spilled <- rowSums(cells[, -seq_along(names), drop = FALSE] != "", TRUE) > 0
  if (any(spilled)) stop("A row has more entries than the header: ", toString(cells[spilled, ][1, ]))
  table <- setNames(cells[-1, match(plain(columns), cells[1, ]), drop = FALSE], names(columns))
  gaps <- c(NA, "", "na", "n/a", "#n/a", "nan", "null", "?", ".", "-")
  whole <- Reduce(`&`, lapply(table, function(text) !text %in% gaps))
  if (!any(whole)) stop("No row of ", file, " has all of ", toString(columns), ".")
  if (!all(whole)) cat("Rows left out because they have a gap:", sum(!whole), "\n")
  table <- table[whole, , drop = FALSE]
  for (role in names(columns)) {
    text <- chartr("\u2212", "-", table[[role]])
    if (all(text %in% c("yes", "y", "true", "t", "1", "no", "n", "false", "f", "0"))) {
      text <- ifelse(text %in% c("yes", "y", "true", "t", "1"), "1", "0")
    }
    # A comma is a decimal mark, unless each one could as well stand between thousands.
    ambiguous <- sep != ";" && all(grepl("^-?[1-9][0-9]{0,2},[0-9]{3}$", grep(",", text, value = TRUE)))
    values <- suppressWarnings(as.numeric(if (ambiguous) text else chartr(",", ".", text)))
    if (all(is.na(values)) || columns[role] %in% two_kinds && !all(values %in% 0:1)) {
      kinds <- if (anyNA(values)) sort(unique(text)) else unique(text[order(values)])
      if (length(kinds) != 2) {
        stop(columns[role], " must hold ", if (!columns[role] %in% two_kinds) "plain numbers or ",
             "two kinds of entry, but it has: ", toString(head(kinds)))
      }
      if (kinds[1] %in% plain(ones)) kinds <- rev(kinds)
      cat("In ", columns[role], ", '", kinds[2], "' counts as 1 and '", kinds[1], "' as 0.\n", sep = "")
      values <- as.numeric(text == kinds[2])
    }
    if (anyNA(values)) stop(columns[role], " must hold plain numbers, but it has: ", text[is.na(values)][1])
    table[[role]] <- values
  }
  table
}
