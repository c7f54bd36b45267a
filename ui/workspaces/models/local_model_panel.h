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

/// The part of the ProfileForm for a model that runs on this computer. The user chooses or downloads a model
/// file, and locates llama-server, which runs it, if that program is not found.
class LocalModelPanel : public QWidget {
    Q_OBJECT
public:
    explicit LocalModelPanel(QWidget* parent = nullptr);

    /// Returns the model file's name in the form that a profile stores.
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
