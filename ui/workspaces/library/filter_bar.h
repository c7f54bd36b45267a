#pragma once

#include "library/tags.h"

#include <QWidget>

class QComboBox;

namespace tacit::ui {

class GameList;

/// The Library's search field and filters, which narrow its GameList. Each facet has a drop-down list of the
/// values that occur in the folder.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    explicit FilterBar(GameList& gameList, QWidget* parent = nullptr);

private:
    void listValues();
    void apply();

    GameList& m_gameList;
    std::map<Facet, QComboBox*> m_boxes;
};

} // namespace tacit::ui
