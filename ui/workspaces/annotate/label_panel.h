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

/// The four maxims, with the kinds, note and words of the one in hand.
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
    /// Without a span it takes the words away.
    void setWords(std::optional<CharacterSpan> span);
    /// The label in hand, whether it is given or only offered.
    Label label() const { return labelOf(m_maxim); }
    /// Hands in a note that is still being typed.
    void flushNote();

signals:
    void changed(tacit::Maxim maxim, const tacit::Label& label);
    void maximSelected();
    void wordsWanted();

private:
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

/// "flouted (too-little)".
QString labelText(const Label& label);

} // namespace tacit::ui
