#pragma once

#include "library/tags.h"

#include <QWidget>

class QComboBox;

namespace tacit::ui {

class GameList;

/// The search field, and a list for each facet with the values that the folder has.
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
