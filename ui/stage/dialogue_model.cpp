#include "ui/stage/dialogue_model.h"

#include "formats/text_file.h"
#include "labels/codebook.h"
#include "ui/stage/marks.h"
#include "ui/stage/session.h"
#include "ui/style/widgets.h"

namespace tacit::ui {
namespace {

bool isWithheld(const DialogueLine& line, Maxim maxim)
{
    return maxim == Maxim::Quality && line.qualityIsWithheld;
}

QString verdictsText(const DialogueLine& line, bool withMeanings)
{
    QStringList parts;
    for (const Maxim maxim : allOf<Maxim>()) {
        const Label& label = (*line.labels)[maxim];
        QString part =
            maximName(maxim) + " " +
            (isWithheld(line, maxim) ? DialogueModel::tr("hidden") : toQString(nameOf(label.value))) + ".";
        if (withMeanings) {
            const Codebook::Entry& entry = Codebook::current().maxims.at(maxim);
            part += " " + toQString(entry.motto);
            for (const std::string& kind : label.kinds) {
                part +=
                    entry.kinds.contains(kind) ? toQString("\n– " + kind + ": " + entry.kinds.at(kind)) : "";
            }
        }
        parts.push_back(part);
    }
    return parts.join(u'\n');
}

} // namespace

QString sourceName(const LabelSource& source)
{
    if (source == LabelSource::designed()) {
        return DialogueModel::tr("As designed");
    }
    const std::map<std::string, QString> titles{{"judge", DialogueModel::tr("Model judge")},
                                                {LabelSource::human, DialogueModel::tr("Annotator")},
                                                {LabelSource::review, DialogueModel::tr("Reviewer")},
                                                {LabelSource::adjudication, DialogueModel::tr("Ruling")}};
    return (titles.contains(source.source) ? titles.at(source.source) : toQString(source.source)) + ": " +
           toQString(source.annotator);
}

QString evidenceText(const DialogueLine& line, const QString& ifNone)
{
    if (!line.labels) {
        return {};
    }
    std::vector<std::pair<QString, QStringList>> reasons;
    for (const Maxim maxim : allOf<Maxim>()) {
        const QString reason = isWithheld(line, maxim)
                                   ? DialogueModel::tr("Hidden until you may see the goal.")
                                   : toQString((*line.labels)[maxim].evidence);
        const auto same = std::ranges::find(reasons, reason, &std::pair<QString, QStringList>::first);
        if (same != reasons.end()) {
            same->second.push_back(maximName(maxim));
        } else if (!reason.isEmpty()) {
            reasons.push_back({reason, {maximName(maxim)}});
        }
    }
    QStringList sentences;
    for (const auto& [reason, maxims] : reasons) {
        sentences.push_back(maxims.join(", ") + ": " + reason);
    }
    return sentences.isEmpty() ? ifNone : sentences.join(u'\n');
}

void DialogueModel::setSession(const Session* session)
{
    m_session = session;
    reload();
}

void DialogueModel::reload()
{
    beginResetModel();
    m_lines.clear();
    m_pending.reset();
    if (m_session != nullptr) {
        m_firstStep = firstRememberedStep(m_session->history(), m_session->viewer(),
                                          m_session->history().steps().size());
        for (std::size_t step = m_firstStep; step < m_session->history().steps().size(); ++step) {
            m_lines.push_back(m_session->lineOf(step));
        }
    }
    endResetModel();
}

void DialogueModel::refresh()
{
    const History& history = m_session->history();
    const Viewer viewer = m_session->viewer();
    // A trial's feedback shows the goal, and with it the labels that rested on it.
    const bool revealed = viewer && history.latest().kind() == GameKind::Speaker &&
                          std::holds_alternative<TurnEnded>(history.steps().back().event);
    if (revealed || firstRememberedStep(history, viewer, history.steps().size()) != m_firstStep) {
        reload();
        return;
    }
    setPending(std::nullopt);
    while (stepOf(rowCount()) < history.steps().size()) {
        beginInsertRows({}, rowCount(), rowCount());
        m_lines.push_back(m_session->lineOf(stepOf(rowCount())));
        endInsertRows();
    }
}

void DialogueModel::setPending(std::optional<DialogueLine> line)
{
    const int row = static_cast<int>(m_lines.size());
    if (line && m_pending) {
        m_pending = std::move(line);
        emit dataChanged(index(row), index(row));
    } else if (line) {
        beginInsertRows({}, row, row);
        m_pending = std::move(line);
        endInsertRows();
    } else if (m_pending) {
        beginRemoveRows({}, row, row);
        m_pending.reset();
        endRemoveRows();
    }
}

bool DialogueModel::showsLabels() const
{
    return !m_session->isBlind();
}

bool DialogueModel::isAhead(int row) const
{
    return !isPending(row) && stepOf(row) >= m_session->position();
}

int DialogueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size()) + static_cast<int>(m_pending.has_value());
}

QVariant DialogueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const DialogueLine& line = lineAt(index.row());
    if (role == Qt::DisplayRole) {
        return toQString(line.text);
    }
    if (role == Qt::ToolTipRole && line.labels) {
        return plainToolTip(verdictsText(line, true));
    }
    if (role == Qt::AccessibleTextRole) {
        const QString outcome = line.outcome ? outcomeName(*line.outcome) + ". " : "";
        const QString who =
            line.kind == DialogueLine::Kind::Speech ? toQString(line.who + ", " + line.player + ": ") : "";
        QString text =
            who + outcome + toQString(line.text) + (line.labels ? "\n" + verdictsText(line, false) : "");
        for (const auto& [source, labels] : line.otherLabels) {
            text += "\n" + sourceName(source) + "\n" + verdictsText({.labels = labels}, false);
        }
        return text;
    }
    return role == Qt::AccessibleDescriptionRole ? evidenceText(line) : QVariant();
}

} // namespace tacit::ui
