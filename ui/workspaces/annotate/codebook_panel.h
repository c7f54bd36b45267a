#pragma once

#include "labels/codebook.h"

#include <QFrame>

class QScrollArea;

namespace tacit::ui {

/// Shows the codebook and its examples at the side of the LabellingPage, for the annotator to consult.
class CodebookPanel : public QFrame {
    Q_OBJECT
public:
    explicit CodebookPanel(QWidget* parent = nullptr);

    void setCodebook(const Codebook& codebook, bool hasBoard);
    void scrollTo(const Dimension& dimension);

private:
    QScrollArea* m_area;
    std::map<Dimension, QWidget*> m_headings;
};

} // namespace tacit::ui
