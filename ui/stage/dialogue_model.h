#pragma once

#include "match/dialogue_line.h"
#include "match/session.h"

#include <QAbstractListModel>

namespace tacit::ui {

/// A session's steps as its viewer may read them, with a last row for a reply that is still arriving.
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
    /// The row lies after the moment that the stage shows.
    bool isAhead(int row) const;
    bool showsLabels() const;
    std::size_t stepOf(int row) const { return m_firstStep + row; }

private:
    const Session* m_session = nullptr;
    std::size_t m_firstStep = 0;
    std::deque<DialogueLine> m_lines;
    std::optional<DialogueLine> m_pending;
};

/// How the words were read, and a sentence for each maxim that is not plainly kept.
QString evidenceText(const DialogueLine& line,
                     const QString& ifNone = DialogueModel::tr("No fault was found."));
/// "read by the grammar", "judged by gpt-x".
QString sourceName(const LabelSource& source);
/// A line for each of the other sources, with what it does not call kept.
QString otherSourcesText(const DialogueLine& line);

} // namespace tacit::ui
