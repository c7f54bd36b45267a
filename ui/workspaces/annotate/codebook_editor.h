#pragma once

#include "labels/codebook.h"
#include <QDialog>

class QListWidget;
class QScrollArea;
class QVBoxLayout;

namespace tacit::ui {

class Banner;

/// The dialog in which a lab edits its codebook: the maxims' kinds and rules, and dimensions of its own.
/// Nothing changes until the user saves.
class CodebookEditor : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError if the codebook in use cannot be read.
    explicit CodebookEditor(QWidget* parent);

    /// Asks first if there are changes.
    void reject() override;

private:
    /// One page of the editor, which shows either rules or an entry of the draft.
    struct Page {
        std::vector<std::string>* rules = nullptr;
        Codebook::Entry* entry = nullptr;
    };

    void listPages(const Codebook::Entry* chosen);
    /// The name cannot tell, since a draft may have a maxim's name until it is saved.
    bool isOwn(const Codebook::Entry& entry) const;
    void showPage();
    void addRules(QVBoxLayout& column, std::vector<std::string>& rules);
    void addHead(QVBoxLayout& column, Codebook::Entry& entry);
    void addCategories(QVBoxLayout& column, Codebook::Entry& entry);
    void addDimension();
    void save();

    Codebook m_draft = Codebook::current();
    std::vector<Page> m_pages;
    Banner* m_banner;
    QListWidget* m_list;
    QScrollArea* m_area;
};

} // namespace tacit::ui
