# Reads the tables that Tacit exported, with the types that dictionary.csv gives. It needs no package.
#
#   source("load.R")
#   tacit <- load_tacit(".")
#   summary(tacit$games)
load_tacit <- function(folder = ".") {
  # Everything is read as text first, so that "007" and "NA" stay what people typed.
  read_text <- function(name) {
    table <- utils::read.csv(file.path(folder, paste0(name, ".csv")), colClasses = "character",
                             na.strings = character(0), check.names = FALSE, encoding = "UTF-8")
    # The byte order mark is there for Excel. R drops it by itself only in a UTF-8 locale.
    names(table)[1] <- sub("^[^a-z]+", "", names(table)[1], useBytes = TRUE)
    table
  }
  convert <- function(values, type) {
    # An empty cell means "does not apply".
    values[values == ""] <- NA
    switch(type,
      # Tacit puts an apostrophe before text that a spreadsheet would run.
      text = sub("^'", "", values),
      category = factor(sub("^'", "", values)),
      integer = as.integer(values),
      number = as.numeric(values),
      logical = values == "1",
      time = as.POSIXct(values, format = "%Y-%m-%dT%H:%M:%OSZ", tz = "UTC"))
  }
  dictionary <- read_text("dictionary")
  sapply(unique(dictionary$table), simplify = FALSE, function(name) {
    table <- read_text(name)
    columns <- dictionary[dictionary$table == name, ]
    table[columns$column] <- Map(convert, table[columns$column], columns$type)
    table
  })
}
