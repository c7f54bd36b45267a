#include "support/browser.h"

#include "base/text_file.h"

#include <QStandardPaths>
#include <QTest>

namespace tacit::test {

namespace {

std::string finderOf(const QString& selector)
{
    return fmt::format("return [...document.querySelectorAll({})].find(e => (e.closest('select') ?? "
                       "e).checkVisibility() && !e.disabled) ?? null;",
                       dumpJson(selector.toStdString()));
}

} // namespace

Browser::Browser(Screen screen, const QStringList& options)
    : m_client(QUrl(QString("http://127.0.0.1:%1/").arg(freePort())))
{
    m_driver.setStandardErrorFile(QProcess::nullDevice());
    m_driver.start("chromedriver", {"--port=" + QString::number(m_client.address.port())});
    m_client.send("status");
    Json arguments{"--headless",
                   "--no-sandbox",
                   "--no-proxy-server",
                   "--disable-background-networking",
                   "--disable-dev-shm-usage",
                   "--enable-unsafe-swiftshader",
                   "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                   "--user-data-dir=" + m_scratch.path("profile").toStdString()};
    std::ranges::for_each(options, [&](const QString& option) { arguments.push_back(option.toStdString()); });
    const bool isPhone = screen == Screen::Phone;
    const Json metrics{{"width", isPhone ? 360 : 1280},
                       {"height", 720},
                       {"pixelRatio", 1},
                       {"touch", isPhone},
                       {"mobile", isPhone}};
    const Json wanted{
        {"goog:chromeOptions", {{"args", arguments}, {"mobileEmulation", {{"deviceMetrics", metrics}}}}},
        {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
    m_session = "/" + toQString(tacit::textOf(call({}, Json{{"capabilities", {{"alwaysMatch", wanted}}}}),
                                              "sessionId"));
}

Browser::~Browser()
{
    m_client.request("shutdown");
    if (!m_driver.waitForFinished(5000)) {
        m_driver.kill();
        m_driver.waitForFinished();
    }
}

bool Browser::isInstalled()
{
    return !QStandardPaths::findExecutable("chromedriver").isEmpty();
}

Json Browser::call(const QString& path, const std::optional<Json>& body)
{
    const WebClient::Answer answer = m_client.request("session" + m_session + path, body);
    m_client.traffic.clear();
    if (answer.status != 200) {
        throw std::runtime_error(path.toStdString() + ": " + answer.body.left(400).toStdString());
    }
    return Json::parse(answer.body.toStdString())["value"];
}

void Browser::open(const QUrl& address)
{
    call("/url", Json{{"url", address.toEncoded().toStdString()}});
}

void Browser::reload()
{
    call("/refresh");
}

void Browser::openTab(const QUrl& address)
{
    call("/window", Json{{"handle", call("/window/new")["handle"]}});
    open(address);
}

QUrl Browser::address()
{
    return {toQString(call("/url", std::nullopt).get<std::string>())};
}

Json Browser::run(const std::string& script)
{
    return call("/execute/sync", Json{{"script", script}, {"args", Json::array()}});
}

bool Browser::shows(const QString& selector)
{
    return !run(finderOf(selector)).is_null();
}

Json Browser::find(const QString& selector)
{
    for (const QDeadlineTimer patience(40'000); !patience.hasExpired(); QTest::qWait(50)) {
        if (Json element = run(finderOf(selector)); !element.is_null()) {
            call("/execute/sync", Json{{"script", "arguments[0].scrollIntoView({block: 'center'})"},
                                       {"args", Json::array({element})}});
            return element;
        }
    }
    throw std::runtime_error(fmt::format("there is no {} in: {} {}", selector.toStdString(),
                                         dumpJson(run("return document.body.innerText")),
                                         errors().toStdString()));
}

QString Browser::elementPath(const QString& selector)
{
    return "/element/" + toQString(find(selector).front().get<std::string>());
}

QString Browser::textOf(const QString& selector)
{
    return toQString(call(elementPath(selector) + "/text", std::nullopt).get<std::string>());
}

void Browser::click(const QString& selector)
{
    call(elementPath(selector) + "/click");
}

void Browser::type(const QString& selector, const QString& keys)
{
    call(elementPath(selector) + "/value", Json{{"text", keys.toStdString()}});
}

void Browser::point(const char* kind, const QString& selector, const Json& actions)
{
    Json all = Json::array({{{"type", "pointerMove"}, {"origin", find(selector)}, {"x", 0}, {"y", 0}}});
    all.insert(all.end(), actions.begin(), actions.end());
    call("/actions", Json{{"actions", Json::array({{{"type", "pointer"},
                                                    {"id", kind},
                                                    {"parameters", {{"pointerType", kind}}},
                                                    {"actions", all}}})}});
}

void Browser::doubleClick(const QString& selector)
{
    const Json down{{"type", "pointerDown"}, {"button", 0}};
    const Json up{{"type", "pointerUp"}, {"button", 0}};
    point("mouse", selector, Json::array({down, up, {{"type", "pause"}, {"duration", 120}}, down, up}));
}

void Browser::touch(const QString& selector, int across)
{
    Json actions = Json::array({{{"type", "pointerDown"}, {"button", 0}}});
    for (int part = 0; across != 0 && part < 4; ++part) {
        actions.push_back(
            {{"type", "pointerMove"}, {"origin", "pointer"}, {"x", across / 4}, {"y", 0}, {"duration", 30}});
    }
    actions.push_back({{"type", "pointerUp"}, {"button", 0}});
    point("touch", selector, actions);
}

void Browser::waitForText(const QString& selector, const QString& part)
{
    const std::string script =
        fmt::format("return document.querySelector({})?.innerText ?? ''", dumpJson(selector.toStdString()));
    for (const QDeadlineTimer patience(40'000); !toQString(run(script).get<std::string>()).contains(part);
         QTest::qWait(50)) {
        if (patience.hasExpired()) {
            throw std::runtime_error(fmt::format("\"{}\" is not in: {}", part.toStdString(),
                                                 dumpJson(run("return document.body.innerText"))));
        }
    }
}

int Browser::redPixelsOf(const QString& id)
{
    find("#" + id + "[data-drawn]");
    return call("/execute/async", Json{{"args", Json::array({id.toStdString()})}, {"script", R"(
        const canvas = document.getElementById(arguments[0]);
        requestAnimationFrame(() => requestAnimationFrame(() => {
            const data = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
            arguments[1](data.filter((red, at) => at % 4 == 0 && red > 120 && red > 2.5 * data[at + 1] && red > 2.5 * data[at + 2]).length);
        }));)"}});
}

QString Browser::errors()
{
    QStringList messages;
    for (const Json& entry : call("/se/log", Json{{"type", "browser"}})) {
        messages << toQString(tacit::textOf(entry, "message"));
    }
    return messages.join(u'\n');
}

void Browser::look(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("TACIT_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(400);
        saveText(folder + "/" + name + ".png",
                 QByteArray::fromBase64(QByteArray::fromStdString(call("/screenshot", std::nullopt)))
                     .toStdString());
    }
    if (run("return document.documentElement.scrollWidth > document.documentElement.clientWidth") == true) {
        throw std::runtime_error("the page " + name.toStdString() + " is wider than the screen");
    }
}

} // namespace tacit::test
