#pragma once

#include "charts/chart_drawing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tacit::ui {

class Banner;

/// Prepares one chart for a paper. The user chooses its width and colors, rewords any of its labels beside a
/// preview, and saves it as PDF, SVG or PNG.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// `folder` is where it offers to save.
    FigureDialog(Chart chart, QString folder, QWidget* parent);

private:
    QWidget* makeOptions();
    QWidget* makeRangeBoxes();
    /// Adds a box for each name that the data have in this field.
    void addNames(QFormLayout* form, std::string Datum::*field, const QString& prefix);
    ChartDrawing drawing() const;
    Palette chosenPalette() const;
    void refresh();
    void save(const QString& suffix);

    Chart m_chart;
    QString m_folder;
    Banner* m_banner;
    QComboBox* m_width;
    QCheckBox* m_isGrey;
    QLineEdit* m_title;
    QPlainTextEdit* m_caption;
    QLabel* m_preview;
};

} // namespace tacit::ui
