#include "app/commands/junit.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace ponglab {
namespace {

// XML has no way at all to write most control characters.
QString forXml(std::string_view text) {
    static const QRegularExpression unwritable(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(QByteArrayView(text)).replace(unwritable, "\uFFFD");
}

} // namespace

std::string asJUnit(const std::string& suite, const std::vector<JUnitCase>& cases,
                    const std::string& output) {
    const auto countOf = [&](const char* outcome) {
        return QString::number(std::ranges::count(cases, outcome, &JUnitCase::outcome));
    };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", forXml(suite));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", countOf("failure"));
    xml.writeAttribute("errors", countOf("error"));
    xml.writeAttribute("skipped", countOf("skipped"));
    for (const JUnitCase& each : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", forXml(suite));
        xml.writeAttribute("name", forXml(each.name));
        if (!each.outcome.empty()) {
            xml.writeStartElement(forXml(each.outcome));
            if (!each.type.empty()) {
                xml.writeAttribute("type", forXml(each.type));
            }
            xml.writeAttribute("message", forXml(each.message));
            if (!each.text.empty()) {
                xml.writeCharacters(forXml(each.text));
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    if (!output.empty()) {
        xml.writeTextElement("system-out", forXml(output));
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace ponglab
