#include "ui/stage/dialogue_model.h"

#include "base/text_file.h"
#include "labels/codebook.h"
#include "ui/kit/widgets.h"
#include "ui/stage/marks.h"

#include <QRegularExpression>

namespace tacit::ui {
namespace {

bool isWithheld(const DialogueLine& line, Maxim maxim)
{
    return maxim == Maxim::Quality && line.qualityIsWithheld;
}

/// With a guide, it also says what each maxim and kind means.
QString verdictsText(const DialogueLine& line, const Codebook::Guide* guide)
{
    QStringList parts;
    for (const Maxim maxim : allOf<Maxim>()) {
        const Label& label = (*line.labels)[maxim];
        QString part =
            maximName(maxim) + " " +
            (isWithheld(line, maxim) ? DialogueModel::tr("hidden") : toQString(nameOf(label.value))) + ".";
        if (guide != nullptr) {
            const Codebook::Entry& entry = (*guide)[maxim];
            part += " " + toQString(entry.motto);
            for (const std::string& kind : label.kinds) {
                part += entry.find(kind) != nullptr
                            ? toQString("\n– " + kind + ": " + entry.find(kind)->meaning)
                            : "";
            }
        }
        parts.push_back(part);
    }
    return parts.join(u'\n');
}

} // namespace

QString sourceName(const LabelSource& source)
{
    const QString name = toQString(source.annotator);
    if (source.isGrammar()) {
        return source == LabelSource::rules() ? DialogueModel::tr("read by the grammar")
                                              : DialogueModel::tr("read by an earlier grammar");
    }
    if (source == LabelSource::designed()) {
        return DialogueModel::tr("as designed");
    }
    const std::map<std::string, QString> phrases{
        {LabelSource::reader, DialogueModel::tr("read by %1")},
        {LabelSource::judge, DialogueModel::tr("judged by %1")},
        {LabelSource::review, DialogueModel::tr("reviewed by %1")},
        {LabelSource::adjudication, DialogueModel::tr("ruled on by %1")}};
    // A model's name ends in a hash, which tells a person nothing.
    static const QRegularExpression hash("-[0-9a-f]{6}$");
    return (phrases.contains(source.source) ? phrases.at(source.source) : DialogueModel::tr("labelled by %1"))
        .arg(source.isMachine() ? QString(name).remove(hash) : name);
}

QString otherSourcesText(const DialogueLine& line)
{
    QStringList lines;
    for (const GivenLabels& other : line.otherLabels) {
        QStringList verdicts;
        for (const Maxim maxim : allOf<Maxim>()) {
            if (const Verdict value = other.labels[maxim].value; value != Verdict::Kept) {
                verdicts << maximName(maxim) + " " + toQString(nameOf(value));
            }
        }
        if (other.labels.count(Verdict::Unsure) == std::ssize(allOf<Maxim>())) {
            verdicts = {DialogueModel::tr("unsure")};
        }
        lines << DialogueModel::tr("Also %1: %2.")
                     .arg(sourceName(other.source),
                          verdicts.isEmpty() ? DialogueModel::tr("all kept") : verdicts.join(", "));
    }
    return lines.join(u'\n');
}

QString evidenceText(const DialogueLine& line, const QString& ifNone)
{
    if (!line.labels) {
        return {};
    }
    QStringList sentences;
    std::vector<std::pair<QString, QStringList>> reasons;
    for (const Maxim maxim : allOf<Maxim>()) {
        const Label& label = (*line.labels)[maxim];
        QString reason = toQString(label.evidence);
        // Quality's evidence ends with how the whole utterance was read. That sentence is moved to the front.
        if (const qsizetype start = reason.lastIndexOf("Read as: ");
            maxim == Maxim::Quality && label.value != Verdict::Flouted && start >= 0) {
            sentences << reason.mid(start);
            reason = reason.left(start).trimmed();
        }
        reason = isWithheld(line, maxim) ? DialogueModel::tr("Hidden until you may see the goal.") : reason;
        const auto same = std::ranges::find(reasons, reason, &std::pair<QString, QStringList>::first);
        if (same != reasons.end()) {
            same->second.push_back(maximName(maxim));
        } else if (!reason.isEmpty()) {
            reasons.push_back({reason, {maximName(maxim)}});
        }
    }
    const QString reading = sentences.value(0);
    for (auto& [reason, maxims] : reasons) {
        sentences.push_back(maxims.join(", ") + ": " + reason.remove(reading).trimmed());
    }
    // A person need not give a reason, and then the flag says all that is known.
    const bool isClean = line.labels->count(Verdict::Kept) == std::ssize(allOf<Maxim>());
    return sentences.isEmpty() && isClean ? ifNone : sentences.join(u'\n');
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
        m_firstStep = m_session->firstStep();
        m_hasBoard = m_session->view().stage.hasBoard();
        for (std::size_t step = m_firstStep; step < m_session->stepCount(); ++step) {
            m_lines.push_back(m_session->lineOf(step));
        }
    }
    endResetModel();
}

void DialogueModel::refresh()
{

    setPending(std::nullopt);
    while (stepOf(rowCount()) < m_session->stepCount()) {
        beginInsertRows({}, rowCount(), rowCount());
        m_lines.push_back(m_session->lineOf(stepOf(rowCount())));
        endInsertRows();
    }
}

void DialogueModel::refreshStep(std::size_t step)
{
    if (step >= m_firstStep && step - m_firstStep < m_lines.size()) {
        const int row = static_cast<int>(step - m_firstStep);
        m_lines[row] = m_session->lineOf(step);
        emit dataChanged(index(row), index(row));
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
    return !m_session->isBlind() && m_hasBoard;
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
        return plainToolTip(verdictsText(line, &Codebook::current().guideFor(m_hasBoard)));
    }
    if (role == Qt::AccessibleTextRole) {
        const QString outcome = line.outcome ? outcomeName(*line.outcome, m_session->phrases()) + ". " : "";
        const QString who =
            line.kind == DialogueLine::Kind::Speech ? toQString(line.who + ", " + line.player + ": ") : "";
        const QString labels =
            line.labels ? "\n" + verdictsText(line, nullptr) + "\n" + sourceName(line.source) : "";
        return who + outcome + toQString(line.text) + labels +
               (line.otherLabels.empty() ? "" : "\n" + otherSourcesText(line));
    }
    return role == Qt::AccessibleDescriptionRole ? evidenceText(line) : QVariant();
}

} // namespace tacit::ui
