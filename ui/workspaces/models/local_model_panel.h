#pragma once

#include "models/model_download.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace tacit::ui {

class Banner;

/// Choosing or downloading a model file, and finding the program that runs it.
class LocalModelPanel : public QWidget {
    Q_OBJECT
public:
    explicit LocalModelPanel(QWidget* parent = nullptr);

    /// As a profile names it.
    std::string modelFile() const;
    void setModelFile(const std::string& name);
    void checkProgram();

signals:
    void programLocated(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSuggestions();
    void askSize();
    void offer(qint64 bytes);
    void endDownload();

    std::vector<SuggestedModel> m_suggestions;
    ModelDownload* m_download = nullptr;
    QLineEdit* m_file;
    QComboBox* m_suggested;
    QLabel* m_about;
    QPushButton* m_fetch;
    QProgressBar* m_progress;
    Banner* m_status;
    Banner* m_program;
};

} // namespace tacit::ui
