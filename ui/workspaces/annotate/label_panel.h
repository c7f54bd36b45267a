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

/// The controls for labelling one utterance: a verdict for each of the four maxims, and the kinds, note and
/// marked words of the selected maxim. It emits `changed` for each edit, and the LabellingPage saves it.
class LabelPanel : public QWidget {
    Q_OBJECT
public:
    explicit LabelPanel(QWidget* parent = nullptr);

    void setCodebook(const Codebook& codebook);
    void showView(const AnnotationView& view);
    Maxim maxim() const { return m_maxim; }
    void selectMaxim(Maxim maxim);
    /// Returns whether the key is one of the panel's.
    bool takeKey(int key);
    /// Sets the words that the selected maxim's label marks. Without a span, it clears them.
    void setWords(std::optional<CharacterSpan> span);
    /// Returns the selected maxim's label: the annotator's own, or else the one that is offered for
    /// acceptance.
    Label label() const { return labelOf(m_maxim); }
    /// Emits `changed` at once for a note that is still being typed.
    void flushNote();

signals:
    void changed(tacit::Maxim maxim, const tacit::Label& label);
    void maximSelected();
    void wordsWanted();

private:
    /// The widgets of one maxim's row.
    struct Row {
        QFrame* frame = nullptr;
        QButtonGroup* values = nullptr;
        QLabel* state = nullptr;
    };

    QWidget* makeRow(Maxim maxim);
    Label labelOf(Maxim maxim) const;
    void setValue(Maxim maxim, Verdict value);
    void toggleKind(std::size_t index);
    void nextIntent();
    void refresh();
    void showDetails();

    Codebook m_codebook;
    AnnotationView m_view;
    Maxim m_maxim = Maxim::Quantity;
    std::map<Maxim, Row> m_rows;
    QVBoxLayout* m_kinds;
    QLineEdit* m_note;
    QPushButton* m_words;
    QPushButton* m_intent;
    QTimer m_noteTimer;
};

/// Returns a label as text, such as "flouted (too-little)".
QString labelText(const Label& label);

} // namespace tacit::ui
