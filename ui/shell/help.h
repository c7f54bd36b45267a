#pragma once

#include <QWidget>

namespace tacit::ui {

void showCodebook(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tacit::ui
