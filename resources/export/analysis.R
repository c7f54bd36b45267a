# Redraws the main figures of the tables in this folder with ggplot2, and fits the design's mixed models with lme4.
#
#   install.packages(c("ggplot2", "lme4"))
#   source("analysis.R")
#
# It writes into the folder analysis/: a PDF for each figure, means.csv, tests.csv, coefficients.csv and models.txt.
# It is a starting point. Copy it before you change it, because the next export replaces it.

library(ggplot2)
library(lme4)
source("load.R")

tacit <- load_tacit(".")
out <- "analysis"
dir.create(out, showWarnings = FALSE)

# The rows that count ------------------------------------------------------------------------------------------------

is_study <- nrow(tacit$participants) > 0
has_groups <- any(!is.na(tacit$participants$group))
unit_name <- if (has_groups) "group" else if (is_study) "participant" else "game"
games <- tacit$games[tacit$games$game != "dialogue", ]
# The causal test plays single turns from set positions, which the report counts in a section of their own.
swaps <- if (!is.null(games$factor_flout) && !any(games$counted)) {
  games$game_id[!is.na(games$factor_flout) & games$status == "finished" & is.na(games$repeat_of)]
}

# Keeps the rows that Tacit's report counts. `unit` is the group, the participant or else the game. `part` keeps apart
# what is never pooled: the versions and blocks of a study, the experiments, and the kinds of game.
counted <- function(table) {
  if (length(swaps) && !is.null(table$inherited)) table$counted <- table$game_id %in% swaps & !table$inherited
  table <- table[table$counted & (!is_study | !is.na(table$participant_id)), ]
  if (!is.null(table$game_id)) table <- table[table$game_id %in% games$game_id, ]
  game <- games[match(table$game_id, games$game_id), ]
  table$unit <- if (is_study) ifelse(is.na(table$group), table$participant_id, as.character(table$group)) else table$game_id
  versions <- unique(tacit$participants$study_version[tacit$participants$counted])
  table$part <- if (is_study) {
    trimws(paste(ifelse(is.na(table$block), "", as.character(table$block)),
                 if (length(versions) > 1) paste("version", match(table$study_version, versions)) else ""))
  } else {
    trimws(paste(ifelse(is.na(game$experiment), "", game$experiment), game$game))
  }
  if (!is.null(table$game_id)) {
    table$item_of_game <- paste(game$seed, game$item)
    # These are equal throughout a cell, unless a service changed its model or the games were played one by one.
    players <- grep("^(speaker|builder|D[123])(_(answered_as|temperature|effort|tools|replies))?$",
                    names(games), value = TRUE)
    table$setup <- do.call(paste, game[c(if (!length(swaps)) "conditions", if (!is_study) "prompts", players)])
  }
  table
}

# The measures -------------------------------------------------------------------------------------------------------

# `rows` are the observations, and `item` names the column of their stimulus.
measure <- function(name, axis, rows, value, item = NULL, limits = NULL, binary = FALSE) {
  rows$value <- as.numeric(value)
  rows$item <- if (is.null(item)) rep(NA, nrow(rows)) else rows[[item]]
  list(name = name, axis = axis, rows = rows[!is.na(rows$value), ], limits = limits, binary = binary)
}

played <- counted(tacit$games)
turns <- counted(tacit$turns)
talk <- counted(tacit$utterances)
talk <- talk[talk$act != "confirmation", ]
labels <- counted(tacit$labels)
labels <- labels[labels$source != "designed", ]
answers <- counted(tacit$answers)
answers <- answers[answers$kind %in% c("likert", "matrix", "slider", "number") & is.na(answers$passed), ]

side_of <- function(seat) sub("^D[123]$", "directors", seat)

# In a study the talk is the participants' own. Otherwise, and in groups, each kind of player on each side stands apart.
speakers_of <- function(rows) {
  if (!is_study) return(paste(rows$player_kind, side_of(rows$seat)))
  ifelse(rows$by_participant, if (has_groups) paste("participants as", side_of(rows$seat)) else "participants", NA)
}

measures <- list(
  measure("score", "Score (points per game)", played, played$score, "item_of_game"),
  measure("gain", "Gain in progress", played, played$gain, "item_of_game", c(0, 1)),
  measure("correct", "Share of correct turns", turns, turns$outcome == "correct", "item_key", c(0, 1), TRUE),
  measure("thinking", "Thinking time per turn (s)", turns, turns$thinking_ms / 1000, "item_key"),
  measure("typing", "Typing time per turn (s)", turns, turns$typing_ms / 1000, "item_key"))
if (length(swaps)) {
  measures <- lapply(c("failed", "incorrect", "asked"), function(outcome) {
    measure(outcome, paste("Share of turns:", outcome), turns, turns$outcome == outcome, "item_key", c(0, 1), TRUE)
  })
}
# Where the speaker was briefed to leave something out, the type of speaker is a factor too.
unclear <- turns[!is.na(turns$speaker_type) & turns$trial_kind != "full", ]
unclear$factor_speaker_type <- unclear$speaker_type
measures <- c(measures, list(
  measure("ask rate", "Share of unclear trials with a question", unclear, unclear$asked, "item_key", c(0, 1), TRUE),
  measure("confidence", "Confidence on unclear trials", unclear, unclear$confidence, "item_key", c(1, 4))))
for (rows in split(talk, speakers_of(talk))) {
  who <- speakers_of(rows)[1]
  measures <- c(measures, list(
    measure(paste("words of", who), "Words per utterance", rows, rows$words, "item_key"),
    measure(paste("alignment of", who), "Alignment above chance", rows, rows$alignment, "item_key")))
}
for (rows in split(labels, list(speakers_of(labels), labels$annotator, labels$maxim), drop = TRUE)) {
  # A rate on a minority of the utterances would mislead, because flouts are more often unsure.
  if (mean(rows$value == "unsure") > 0.5) next
  rows <- rows[rows$value != "unsure", ]
  measures <- c(measures, list(measure(
    paste("flouts of", rows$maxim[1], "of", speakers_of(rows)[1], "by", rows$annotator[1]),
    paste("Share that flouts", rows$maxim[1]), rows, rows$value == "flouted", NULL, c(0, 1), TRUE)))
}
answers$asked <- paste0(answers$question_id, ifelse(is.na(answers$role), "", paste(" as", side_of(answers$role))))
for (rows in split(answers, answers$asked)) {
  has_scale <- rows$kind[1] != "number" && !anyNA(rows$scale_max[!is.na(rows$number)])
  id <- rows$asked[1]
  measures <- c(measures, list(measure(paste("answer", id), id, rows, rows$number, NULL,
                                       if (has_scale) range(rows$scale_min, rows$scale_max, na.rm = TRUE))))
}

# Means, tests and figures -------------------------------------------------------------------------------------------

# Each participant or game counts once, with its mean at each level.
unit_means <- function(rows, level) {
  pair <- if (is_study) rows$unit else rows$item_of_game
  aggregate(list(value = rows$value), list(unit = rows$unit, pair = pair, level = level), mean)
}

summarise <- function(units) {
  do.call(rbind, lapply(split(units, units$level, drop = TRUE), function(own) {
    n <- nrow(own)
    reach <- if (n > 1 && sd(own$value) > 1e-9) qt(0.975, n - 1) * sd(own$value) / sqrt(n) else NA
    data.frame(level = own$level[1], n = n, mean = mean(own$value),
               low = mean(own$value) - reach, high = mean(own$value) + reach)
  }))
}

# Levels that share most of their participants or items get a paired test, and others Welch's.
t_tests <- function(units) {
  sides <- lapply(split(units, units$level, drop = TRUE), function(own) tapply(own$value, own$pair, mean))
  if (length(sides) < 2) return(NULL)
  tests <- do.call(rbind, combn(names(sides), 2, simplify = FALSE, function(two) {
    a <- sides[[two[1]]]
    b <- sides[[two[2]]]
    both <- intersect(names(a), names(b))
    paired <- 2 * length(both) > min(length(a), length(b))
    test <- tryCatch(if (paired) t.test(a[both], b[both], paired = TRUE) else t.test(a, b), error = function(e) NULL)
    if (is.null(test) || !is.finite(test$statistic)) return(NULL)
    data.frame(first = two[1], second = two[2], paired = paired, t = unname(test$statistic),
               df = unname(test$parameter), p = test$p.value, low = test$conf.int[1], high = test$conf.int[2])
  }))
  if (!is.null(tests)) tests$p_holm <- p.adjust(tests$p, "holm")
  tests
}

wrapped <- function(text, width) vapply(text, function(own) paste(strwrap(own, width), collapse = "\n"), "")

figure_count <- 0
save_figure <- function(plot, name, axis, across, limits, caption, height = 75) {
  figure_count <<- figure_count + 1
  plot <- plot + expand_limits(y = limits) + labs(x = across, y = wrapped(axis, 32), caption = wrapped(caption, 60)) +
    theme_classic(base_size = 9) + theme(plot.caption = element_text(hjust = 0), plot.caption.position = "plot",
                                         legend.position = "top", legend.title = element_blank())
  stem <- substr(gsub("[^a-z0-9]+", "-", tolower(iconv(name, "UTF-8", "ASCII", sub = "-"))), 1, 80)
  ggsave(file.path(out, sprintf("%02d-%s.pdf", figure_count, stem)), plot, width = 85, height = height, units = "mm",
         device = if (capabilities("cairo")) cairo_pdf else "pdf")
}

draw_levels <- function(units, means, name, own, across) {
  is_long <- nrow(means) > 4 || max(nchar(means$level)) > 28
  plot <- ggplot(means, aes(level, mean)) +
    geom_point(aes(y = value), units, colour = "grey55", alpha = 0.6, size = 1,
               position = position_jitter(width = 0.07, height = 0, seed = 1)) +
    geom_pointrange(aes(ymin = ifelse(is.na(low), mean, low), ymax = ifelse(is.na(high), mean, high)),
                    size = 0.3, position = position_nudge(x = 0.2)) +
    scale_x_discrete(labels = function(level) wrapped(level, if (is_long) 30 else 14))
  save_figure(if (is_long) plot + coord_flip() else plot, name, own$axis, across, own$limits, sprintf(
    "Means with 95%% confidence intervals over %ss, by Student's t. Each grey point is one %s.", unit_name, unit_name),
    if (is_long) min(400, 40 + 10 * nrow(means)) else 75)
}

draw_course <- function(rows, level, name, own) {
  means <- do.call(rbind, lapply(split(seq_len(nrow(rows)), rows$turn), function(index) {
    cbind(summarise(unit_means(rows[index, ], level[index])), turn = rows$turn[index[1]])
  }))
  plot <- ggplot(means, aes(turn, mean, linetype = level, shape = level)) +
    geom_linerange(aes(ymin = low, ymax = high, group = level), linetype = "solid", colour = "grey65", na.rm = TRUE,
                   position = position_dodge(0.3)) +
    geom_line(position = position_dodge(0.3)) + geom_point(position = position_dodge(0.3)) +
    guides(linetype = guide_legend(ncol = 2))
  save_figure(plot, paste(name, "over turns"), own$axis, "Turn", own$limits,
              sprintf("Means with 95%% confidence intervals over %ss, by Student's t.", unit_name))
}

# Mixed models -------------------------------------------------------------------------------------------------------

# Fits one model, with random terms or none. Returns NULL if it fails or does not converge.
try_model <- function(fixed, random, data, binary) {
  formula <- as.formula(paste(c(fixed, random), collapse = " + "))
  tryCatch(suppressMessages(
    if (!length(random)) lm(formula, data) else if (binary) glmer(formula, data, binomial) else lmer(formula, data)),
    warning = function(condition) NULL, error = function(condition) NULL)
}

# The fixed effects are all factors with their interactions, in sum coding. Participants and items get random
# intercepts where they repeat, and participants get random slopes for the factors that vary within them. A model that
# does not converge, or whose slopes are singular, gives way to a simpler one: without the slopes, then without the
# items, and last a linear model of each unit's mean in each cell.
fit_model <- function(rows, varied, binary) {
  data <- data.frame(value = rows$value, unit = factor(rows$unit), item = factor(rows$item))
  terms <- make.names(if (l10n_info()[["UTF-8"]]) varied else iconv(varied, "UTF-8", "ASCII", sub = "_"), unique = TRUE)
  data[terms] <- lapply(rows[varied], factor)
  means <- aggregate(data["value"], data[c("unit", terms)], mean)
  for (term in terms) contrasts(data[[term]]) <- contrasts(means[[term]]) <- contr.sum(nlevels(data[[term]]))
  repeats <- function(group) nlevels(group) > 1 && nlevels(group) < length(group)
  within <- Filter(function(term) any(rowSums(table(data$unit, data[[term]]) > 0) > 1), terms)
  fixed <- paste("value ~", if (length(terms)) paste(terms, collapse = " * ") else "1")
  by_unit <- if (repeats(data$unit)) "(1 | unit)"
  by_item <- if (repeats(data$item)) "(1 | item)"
  if (length(within)) {
    model <- try_model(fixed, c(sprintf("(1 + %s | unit)", paste(within, collapse = " + ")), by_item), data, binary)
    if (!is.null(model) && !isSingular(model)) return(list(model = model, on = "every observation"))
  }
  for (random in Filter(length, unique(list(c(by_unit, by_item), by_unit)))) {
    model <- try_model(fixed, random, data, binary)
    if (!is.null(model)) return(list(model = model, on = "every observation"))
  }
  model <- try_model(fixed, if (repeats(means$unit)) "(1 | unit)", means, FALSE)
  if (!is.null(model) && isTRUE(sigma(model) > 1e-6)) list(model = model, on = "each unit's mean")
}

describe_model <- function(fit, rows, varied, title) {
  codes <- vapply(varied, function(name) {
    levels <- levels(factor(rows[[name]]))
    sprintf("%s: %s", name, paste(sprintf("%s = %s", c(seq_along(levels)[-length(levels)], "-1"), levels), collapse = ", "))
  }, "")
  body <- if (is.null(fit)) "No model could be fitted. The data may be too few, or may not vary within the cells." else {
    c(paste("Fitted on", fit$on), paste("Formula:", deparse1(formula(fit$model))),
      capture.output(print(suppressWarnings(summary(fit$model)), correlation = FALSE)))
  }
  c(strrep("=", 100), title, paste("A unit is a", unit_name), codes, body, "")
}

# The analysis -------------------------------------------------------------------------------------------------------

all_means <- all_tests <- all_coefficients <- NULL
report <- c("Factors are in sum coding: a coefficient is the numbered level less the grand mean, so with two levels it is",
            "half their difference. A binomial model is in log odds. Intervals are Wald's.", "")
for (own in measures) for (rows in split(own$rows, own$rows$part)) {
  title <- trimws(paste(own$name, rows$part[1]))
  factors <- names(rows)[startsWith(names(rows), "factor_")]
  varied <- Filter(function(name) !anyNA(rows[[name]]) && length(unique(rows[[name]])) > 1, factors)
  cell_of <- function() if (length(varied)) do.call(paste, c(unname(rows[varied]), sep = ", ")) else rep("all", nrow(rows))
  if (!is.null(rows$setup) && any(tapply(rows$setup, cell_of(), function(own) length(unique(own))) > 1)) {
    message(title, ": the players or settings differ within a cell, so they are kept apart as the factor \"setup\".")
    rows$factor_setup <- ave(rows$setup, cell_of(), FUN = function(own) paste("setup", match(own, unique(own))))
    varied <- c(varied, "factor_setup")
  }
  cell <- cell_of()
  # A study's factors are each shown on their own too. A game is in one cell only, so an experiment is shown by cell.
  groupings <- if (is_study || length(varied) == 1) lapply(rows[varied], as.character)
  if (length(varied) != 1) groupings <- c(groupings, list(cell = cell))
  for (by in names(groupings)) {
    units <- unit_means(rows, groupings[[by]])
    means <- summarise(units)
    tests <- if (by != "cell") t_tests(units)
    key <- data.frame(measure = own$name, part = rows$part[1], factor = sub("^factor_", "", by))
    all_means <- rbind(all_means, cbind(key, means, row.names = NULL))
    if (!is.null(tests)) all_tests <- rbind(all_tests, cbind(key, tests, row.names = NULL))
    if (length(unique(units$value)) > 1) draw_levels(units, means, paste(title, "by", key$factor), own, key$factor)
  }
  if (length(unique(rows$value)) < 2) next
  if (!length(swaps) && length(unique(rows$turn)) > 1 && length(unique(cell)) <= 6) draw_course(rows, cell, title, own)
  fit <- fit_model(rows, varied, own$binary)
  report <- c(report, describe_model(fit, rows, varied, title))
  if (is.null(fit)) {
    message(title, ": no model could be fitted.")
  } else {
    model <- fit$model
    table <- suppressWarnings(coef(summary(model)))
    reach <- table[, 2] * if (identical(class(model), "lm")) qt(0.975, df.residual(model)) else qnorm(0.975)
    all_coefficients <- rbind(all_coefficients, data.frame(
      measure = own$name, part = rows$part[1], formula = deparse1(formula(model)), term = rownames(table),
      estimate = table[, 1], se = table[, 2], statistic = table[, 3], low = table[, 1] - reach, high = table[, 1] + reach,
      scale = if (inherits(model, "glmerMod")) "log odds" else "raw", fitted_on = fit$on,
      singular = inherits(model, "merMod") && isSingular(model), row.names = NULL))
  }
}

# Text is written as UTF-8 in any locale, and as Tacit does it: Excel shows its accents, and runs none of it.
save_table <- function(table, name) {
  if (is.null(table)) return(invisible(unlink(file.path(out, name))))
  cells <- lapply(table, function(column) {
    if (!is.character(column)) return(ifelse(is.na(column), "", as.character(column)))
    paste0('"', gsub('"', '""', sub("^([=+@'-])", "'\\1", enc2utf8(column))), '"')
  })
  header <- paste0("\ufeff", paste(names(table), collapse = ","))
  writeLines(c(header, do.call(paste, c(unname(cells), sep = ","))), file.path(out, name), useBytes = TRUE)
}
save_table(all_means, "means.csv")
save_table(all_tests, "tests.csv")
save_table(all_coefficients, "coefficients.csv")
writeLines(enc2utf8(report), file.path(out, "models.txt"), useBytes = TRUE)
if (is.null(all_means)) stop("These tables hold no finished game that the report counts, so there is nothing to analyse.")
message("Wrote ", figure_count, " figures, the means and the models into ", normalizePath(out), ".")
