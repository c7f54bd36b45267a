#pragma once

#include "ui/kit/json_fields.h"

#include <QPlainTextEdit>
#include <QWidget>

namespace tacit::ui {

class Banner;
class TextView;

/// Edits one of a study's texts at a time, beside a preview of what participants will see. It fills a
/// StudyView's Texts tab.
class TextsEditor : public QWidget {
    Q_OBJECT

public:
    /// `folder` is the study's. `shown` is the text to edit, and any other place stands for the consent.
    TextsEditor(JsonFields& fields, QString folder, const JsonFields::Place& shown);

signals:
    void textChosen(const tacit::ui::JsonFields::Place& place);

private:
    QWidget* makeChooser(const JsonFields::Place& shown);
    QWidget* makeTools();
    void refresh();
    /// Puts the marks round what is selected.
    void surround(const QString& marks);
    /// Puts the marks at the start of the line.
    void beginLine(const QString& marks);
    void insertPicture();

    JsonFields& m_fields;
    QString m_folder;
    JsonFields::Place m_place{"/consent"};
    Banner* m_banner;
    QPlainTextEdit* m_source = nullptr;
    TextView* m_preview;
};

} // namespace tacit::ui
