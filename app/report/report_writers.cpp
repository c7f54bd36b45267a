#include "base/data_files.h"
#include "base/text_file.h"
#include "charts/chart_drawing.h"
#include "report/report.h"

namespace tacit {
namespace {

std::string tagged(std::string_view tag, std::string_view text, std::string_view role = {})
{
    return text.empty() && tag == "p"
               ? ""
               : fmt::format("<{0}{1}>{2}</{0}>", tag, role.empty() ? "" : fmt::format(" class=\"{}\"", role),
                             markupText(text));
}

std::string htmlOf(const std::string& paragraph)
{
    return tagged("p", paragraph) + "\n";
}

std::string htmlOf(const Passage& passage)
{
    return fmt::format("<figure>{}{}</figure>\n", tagged("h3", passage.title),
                       tagged("p", passage.text, "finding"));
}

std::string htmlOf(const Chart& chart)
{
    constexpr double width = 860;
    return fmt::format("<figure>{}{}{}{}</figure>\n", tagged("h3", chart.title),
                       tagged("p", chart.finding, "finding"), ChartDrawing::of(chart, {width}).svg(chart),
                       tagged("p", fullNoteOf(chart), "note"));
}

std::string htmlOf(const TextTable& table)
{
    std::string rows;
    const auto addRow = [&](const std::vector<std::string>& cells, std::string_view tag) {
        rows += "<tr>";
        std::ranges::for_each(cells, [&](const std::string& cell) { rows += tagged(tag, cell); });
        rows += "</tr>\n";
    };
    addRow(table.header, "th");
    std::ranges::for_each(table.rows, [&](const auto& row) { addRow(row, "td"); });
    return fmt::format("<figure>{}<table>{}</table>{}</figure>\n", tagged("h3", table.title), rows,
                       tagged("p", table.note, "note"));
}

std::string terminalText(const std::string& paragraph)
{
    return paragraph + "\n";
}

std::string terminalText(const Passage& passage)
{
    return fmt::format("## {}\n{}\n", passage.title, passage.text);
}

std::string terminalText(const Chart& chart)
{
    std::string text = fmt::format("## {}\n{}\n", chart.title, chart.finding);
    for (const Datum& datum :
         chart.form == Chart::Form::Estimates ? std::span(chart.data) : std::span<const Datum>()) {
        text += "  " + describeDatum(chart, datum) + "\n";
    }
    return text + fullNoteOf(chart) + "\n";
}

std::string terminalText(const TextTable& table)
{
    std::string text = "## " + table.title + "\n";
    const auto addRow = [&](const std::vector<std::string>& cells) {
        text += cells.empty() ? "" : fmt::format("  {}\n", fmt::join(cells, " | "));
    };
    addRow(table.header);
    std::ranges::for_each(table.rows, addRow);
    return table.note.empty() ? text : text + table.note + "\n";
}

} // namespace

std::string reportText(const Report& report)
{
    std::string text;
    for (const ReportSection& section : report.sections) {
        text += "# " + section.title + "\n\n";
        for (const ReportBlock& block : section.blocks) {
            text += std::visit([](const auto& own) { return terminalText(own); }, block) + "\n";
        }
    }
    return text;
}

std::string reportHtml(const Report& report)
{
    std::string contents;
    std::string body;
    int number = 0;
    for (const ReportSection& section : report.sections) {
        contents += fmt::format("<a href=\"#s{}\">{}</a>\n", ++number, markupText(section.title));
        body += fmt::format("<section id=\"s{}\">{}\n", number, tagged("h2", section.title));
        for (const ReportBlock& block : section.blocks) {
            body += std::visit([](const auto& own) { return htmlOf(own); }, block);
        }
        body += "</section>\n";
    }
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
        "content=\"width=device-width\">{}\n<style>\n{}</style></head>\n<body>{}<nav>{}</nav>\n{}</body></"
        "html>\n",
        tagged("title", report.title), readText(resourcePath("export/report.css")),
        tagged("h1", report.title), contents, body);
}

} // namespace tacit
