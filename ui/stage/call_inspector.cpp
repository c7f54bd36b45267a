#include "ui/stage/call_inspector.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QDialog>

namespace tacit::ui {
namespace {

QString promptText(const WholeCall& whole)
{
    std::string text;
    for (const ChatMessage& message : whole.messages) {
        text += fmt::format("── {} ──\n{}\n\n", message.role, message.content);
    }
    return toQString(whole.call.parameters.empty()
                         ? text
                         : text + "── parameters ──\n" + dumpJson(whole.call.parameters, 2));
}

QString replyText(const ModelCall& call)
{
    const std::string error = call.error.empty() ? "" : "── not used ──\n" + call.error + "\n\n";
    const std::string reasoning =
        call.reply.reasoning.empty() ? "" : "── reasoning ──\n" + call.reply.reasoning + "\n\n── reply ──\n";
    return toQString(error + reasoning +
                     (call.reply.toolCalls.empty() ? call.reply.text : call.reply.withToolCalls()));
}

QString factsOf(const ModelCall& call)
{
    const ModelReply& reply = call.reply;
    QStringList facts{toQString(call.service), toQString(reply.model), toQString(call.url),
                      toQString(reply.finishReason)};
    if (reply.inputTokens && reply.outputTokens) {
        facts << QObject::tr("%L1 tokens in, %L2 out").arg(*reply.inputTokens).arg(*reply.outputTokens);
    }
    facts << (reply.latencyMs > 0 ? QString("%1 s").arg(reply.latencyMs / 1000.0, 0, 'f', 1) : "")
          << toQString(reply.cost ? dollars(*reply.cost) : "");
    facts.removeAll("");
    return facts.join(" · ");
}

} // namespace

void inspectCalls(QWidget* parent, const std::vector<WholeCall>& calls)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Prompt and reply"));
    QComboBox* choice = makeComboBox("call");
    QLabel* facts = makeParagraph({}, "caption");
    QPlainTextEdit* prompt = makeReadOnlyText("prompt", QObject::tr("Prompt"));
    QPlainTextEdit* reply = makeReadOnlyText("reply", QObject::tr("Reply"));
    QPushButton* close = makeButton("closeInspector", QObject::tr("Close"));
    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(QObject::tr("Prompt"), "heading"), 0, 0);
    grid->addWidget(makeLabel(QObject::tr("Reply"), "heading"), 0, 1);
    grid->addWidget(prompt, 1, 0);
    grid->addWidget(reply, 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    QHBoxLayout* footer = rowOf({facts, close});
    footer->setStretch(0, 1);
    QVBoxLayout* column = columnIn(dialog, 16, 10);
    column->addWidget(choice);
    column->addLayout(grid, 1);
    column->addLayout(footer);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::close);
    for (const WholeCall& whole : calls) {
        choice->addItem(QObject::tr("Call %1 of %2%3")
                            .arg(choice->count() + 1)
                            .arg(calls.size())
                            .arg(whole.call.error.empty() ? "" : ": " + toQString(whole.call.fault)));
    }
    choice->setAccessibleName(QObject::tr("Call"));
    choice->setCurrentIndex(-1);
    QObject::connect(choice, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        prompt->setPlainText(promptText(calls.at(index)));
        reply->setPlainText(replyText(calls.at(index).call));
        facts->setText(factsOf(calls.at(index).call));
    });
    choice->setCurrentIndex(choice->count() - 1);
    choice->setVisible(calls.size() > 1);
    dialog->resize(parent->window()->size() * 0.8);
    dialog->show();
}

} // namespace tacit::ui
