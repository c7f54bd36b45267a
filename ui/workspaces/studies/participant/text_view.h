#pragma once

#include "studies/study.h"

#include <QTextBrowser>

namespace tacit::ui {

/// Lays out one of a study's texts, plain or Markdown. It loads the study's own pictures, and nothing else.
class StudyDocument : public QTextDocument {
public:
    explicit StudyDocument(QObject* parent = nullptr);

    /// `folder` is the study's.
    void show(const std::string& text, bool isMarkdown, const QString& folder);
    /// Shrinks the pictures that are wider than this.
    void fitPictures(double width);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    QString m_folder;
};

/// Shows a `StudyDocument`. Its links lead nowhere, so that a participant cannot leave the study.
class TextView : public QTextBrowser {
public:
    /// A view on a page is as tall as its text. A preview scrolls instead.
    enum class Fit : std::uint8_t { Page, Preview };

    explicit TextView(Fit fit);

    void showText(const std::string& text, bool isMarkdown, const QString& folder);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    StudyDocument* m_document;
};

} // namespace tacit::ui
