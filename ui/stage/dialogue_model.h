#pragma once

#include "match/dialogue_line.h"
#include "match/session.h"

#include <QAbstractListModel>

namespace tacit::ui {

/// Lists a session's steps as its viewer may read them, with a last row for a reply that is still arriving.
/// The dialogue panel owns it, and the timeline reads it too.
class DialogueModel : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    void setSession(const Session* session);
    /// Makes every line anew.
    void reload();
    /// Brings in new steps.
    void refresh();
    /// Brings in the new labels of one step.
    void refreshStep(std::size_t step);
    void setPending(std::optional<DialogueLine> line);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    const DialogueLine& lineAt(int row) const { return isPending(row) ? *m_pending : m_lines.at(row); }
    const std::deque<DialogueLine>& lines() const { return m_lines; }
    bool isPending(int row) const { return std::cmp_equal(row, m_lines.size()); }
    /// Whether the row lies after the moment that the stage shows.
    bool isAhead(int row) const;
    bool showsLabels() const;
    const Session& session() const { return *m_session; }
    std::size_t stepOf(int row) const { return m_firstStep + row; }

private:
    const Session* m_session = nullptr;
    std::size_t m_firstStep = 0;
    bool m_hasBoard = true;
    std::deque<DialogueLine> m_lines;
    std::optional<DialogueLine> m_pending;
};

/// Says how the words were read, and gives the evidence for each maxim that has any.
QString evidenceText(const DialogueLine& line,
                     const QString& ifNone = DialogueModel::tr("No fault was found."));
/// Names a source of labels in a phrase, such as "read by the grammar" or "judged by MODEL".
QString sourceName(const LabelSource& source);
/// Returns a line for each of the other sources, with the maxims that it finds flouted or is unsure of.
QString otherSourcesText(const DialogueLine& line);

} // namespace tacit::ui
