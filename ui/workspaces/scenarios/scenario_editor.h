#pragma once

#include "authoring/scenario_draft.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;
class QToolButton;

namespace tacit::ui {

class Banner;
class BuildBar;
class ReadingsBar;
class Renderer;
class SceneView;
class WallCardWidget;

/// The editor for one scenario file, in the Scenarios workspace. It lists the file's items, lets the user
/// build the selected item's boards, and warns of that item's faults. It owns the ScenarioDraft that it
/// edits.
class ScenarioEditor : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioEditor(Renderer& renderer, QWidget* parent = nullptr);

    /// Starts editing a draft. If `path` is empty, saving asks for a file, and suggests one in `folder`.
    void edit(ScenarioDraft draft, const QString& path, const QString& folder);
    /// Returns whether the draft may be discarded, and asks the user if it has unsaved changes.
    bool mayDiscard();

signals:
    void playWanted(const QString& path);

private:
    QLayout* makeHeader();
    QWidget* makeItemsCard();
    QWidget* makeBoardCard();
    QWidget* makeDetailsCard(Renderer& renderer);
    ItemPart part() const;
    void change(const std::function<void()>& work);
    void takeBuilding();
    void refresh();
    void showBoard();
    bool save(bool asks);

    ScenarioDraft m_draft = ScenarioDraft::ofStructures();
    QString m_path;
    QString m_folder;
    bool m_isRefreshing = false;
    QLabel* m_title;
    Banner* m_banner;
    QToolButton* m_undo;
    QToolButton* m_redo;
    QListWidget* m_items;
    QComboBox* m_level;
    QComboBox* m_part;
    SceneView* m_view;
    BuildBar* m_tools;
    QLineEdit* m_id;
    QSpinBox* m_turns;
    QComboBox* m_kind;
    QPlainTextEdit* m_text;
    SceneView* m_readView = nullptr;
    ReadingsBar* m_readings;
    std::array<WallCardWidget*, 3> m_walls{};
    Banner* m_warnings;
};

} // namespace tacit::ui
