#pragma once

#include "annotation/annotation_view.h"
#include "labels/codebook.h"

#include <QTimer>
#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace tacit::ui {

/// The controls for labelling one utterance: a row for each dimension, and the kinds or choices, note and
/// marked words of the selected one. It emits `changed` for each edit, and the LabellingPage saves it.
class LabelPanel : public QWidget {
    Q_OBJECT
public:
    explicit LabelPanel(QWidget* parent = nullptr);

    void setEntries(std::vector<Codebook::Entry> entries);
    void showView(const AnnotationView& view);
    const Dimension& dimension() const { return entry().dimension; }
    void select(const Dimension& dimension);
    /// Returns whether the key is one of the panel's.
    bool takeKey(int key);
    /// Sets the words that the selected dimension's label marks. Without a span, it clears them.
    void setWords(std::optional<CharacterSpan> span);
    /// Returns the selected dimension's label: the annotator's own, or else the one that is offered for
    /// acceptance.
    Label label() const { return labelOf(dimension()); }
    /// Emits `changed` at once for a note that is still being typed.
    void flushNote();

signals:
    void changed(const tacit::Dimension& dimension, const tacit::Label& label);
    void selected();
    void wordsWanted();

protected:
    /// A click anywhere on a row selects its dimension.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The widgets of one dimension's row.
    struct Row {
        QFrame* frame = nullptr;
        QButtonGroup* values = nullptr;
        QLabel* state = nullptr;
    };

    const Codebook::Entry& entry() const { return m_entries.at(m_place); }
    QWidget* makeRow(std::size_t place);
    Label labelOf(const Dimension& dimension) const;
    void setValue(const Dimension& dimension, Verdict value);
    void toggleCategory(std::size_t index);
    void takeNumber(std::size_t place);
    void nextIntent();
    void refresh();
    void showDetails();

    std::vector<Codebook::Entry> m_entries;
    AnnotationView m_view;
    /// The index of the selected entry.
    std::size_t m_place = 0;
    std::vector<Row> m_rows;
    QVBoxLayout* m_rowColumn;
    QLabel* m_question;
    QVBoxLayout* m_kinds;
    QLineEdit* m_note;
    QPushButton* m_words;
    QPushButton* m_intent;
    QTimer m_noteTimer;
};

/// Returns a label as text, such as "flouted (too-little)".
QString labelText(const Label& label);

} // namespace tacit::ui
