#pragma once

#include "library/tags.h"

#include <QWidget>

class QComboBox;

namespace tacit::ui {

class Shelf;

/// The search field, and a list for each facet with the values that the folder has.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    explicit FilterBar(Shelf& shelf, QWidget* parent = nullptr);

private:
    void listValues();
    void apply();

    Shelf& m_shelf;
    std::map<Facet, QComboBox*> m_boxes;
};

} // namespace tacit::ui
