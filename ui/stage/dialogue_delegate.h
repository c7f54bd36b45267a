#pragma once

#include "ui/stage/dialogue_model.h"

#include <QListView>
#include <QStyledItemDelegate>

namespace tacit::ui {

/// Draws the dialogue. The selected row opens to show its evidence.
class DialogueDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    DialogueDelegate(const DialogueModel& model, QListView* view);

    void setShowsReasoning(bool shows);
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Lays a row out, painting it if there is a painter. Returns its height.
    int layOut(QPainter* painter, const QModelIndex& index, int width) const;
    bool isOpen(const QModelIndex& index) const;

    const DialogueModel& m_model;
    QListView* m_view;
    bool m_showsReasoning = false;
    /// Caches the heights of closed rows, because the view asks for every row's height whenever one is added.
    mutable std::vector<int> m_closedHeights;
    mutable int m_measuredWidth = 0;
};

} // namespace tacit::ui
