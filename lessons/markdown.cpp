#include "lessons/markdown.h"

#include "core/parameters/input_error.h"
#include "lessons/source.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

namespace ponglab {
namespace {

// A character for each byte, so that offsets stay as they are. Code and escapes become x.
QString withoutCode(const std::string& markdown) {
    static const QRegularExpression code(
        R"(^ {0,3}(```|~~~)[\s\S]*?(?:^ {0,3}\1|\z)|``[^\n]*?``|`[^`\n]*`|\\[\\$`\[\]])",
        QRegularExpression::MultilineOption);
    const QString text = QString::fromLatin1(markdown.data(), std::ssize(markdown));
    QString masked = text;
    for (const QRegularExpressionMatch& found : code.globalMatch(text)) {
        std::fill_n(masked.begin() + found.capturedStart(), found.capturedLength(), 'x');
    }
    return masked;
}

// Qt's SVG reader opens whatever file an image element or a style sheet instruction names.
bool pullsInFiles(const QByteArray& bytes) {
    static const QRegularExpression embedded(
        R"(\A\s*data:image/(png|jpeg);base64,(iVBORw0KGgo|/9j/)[A-Za-z0-9+/=\s]*\z)");
    const auto namesFile = [](const QXmlStreamAttribute& attribute) {
        return attribute.qualifiedName().endsWith(u"href") &&
               !embedded.match(attribute.value().toString()).hasMatch();
    };
    QXmlStreamReader xml(bytes);
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        xml.readNext();
        const bool isImage =
            xml.isStartElement() && xml.qualifiedName().endsWith(u"image", Qt::CaseInsensitive);
        if (xml.processingInstructionTarget() == u"xml-stylesheet" ||
            (isImage && std::ranges::any_of(xml.attributes(), namesFile))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<MarkdownLink> linksIn(const std::string& markdown) {
    static const QRegularExpression inlined(
        R"((!?)\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]\(\s*(?|<([^<>\n]*+)>|((?:[^\s()]++|\([^\s()]*+\))++)))");
    static const QRegularExpression defined(
        R"(^ {0,3}\[([^\[\]]++)\]:[ \t]*(?|<([^<>\n]*+)>|(\S+)))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression pictured(R"(!\[([^\[\]]*+)\](?:\[([^\[\]]++)\])?)");
    const QString text = withoutCode(markdown);
    std::vector<MarkdownLink> links;
    const auto add = [&](const QRegularExpressionMatch& found, bool isPicture) {
        const auto offset = static_cast<std::size_t>(found.capturedStart(2));
        links.push_back({markdown.substr(offset, found.capturedLength(2)), offset, isPicture});
    };
    for (const QRegularExpressionMatch& found : inlined.globalMatch(text)) {
        add(found, found.capturedLength(1) > 0);
    }
    QSet<QString> pictures;
    for (const QRegularExpressionMatch& found : pictured.globalMatch(text)) {
        pictures << found.captured(found.lastCapturedIndex()).toLower();
    }
    for (const QRegularExpressionMatch& found : defined.globalMatch(text)) {
        add(found, pictures.contains(found.captured(1).toLower()));
    }
    return links;
}

// A single dollar sign opens only before, and closes only after, something other than a space. So
// "$5 and $6" stays text.
std::vector<MarkdownFormula> formulasIn(const std::string& markdown) {
    static const QRegularExpression formula(
        R"((?|\$\$([^$]++)\$\$|\$(?![ \t])([^$\n]++)(?<![ \t])\$(?!\d)))");
    std::vector<MarkdownFormula> formulas;
    for (const QRegularExpressionMatch& found : formula.globalMatch(withoutCode(markdown))) {
        formulas.push_back({markdown.substr(found.capturedStart(1), found.capturedLength(1)),
                            static_cast<std::size_t>(found.capturedStart()),
                            static_cast<std::size_t>(found.capturedLength())});
    }
    return formulas;
}

std::vector<const LocatedText*> proseOf(const LessonStep& step) {
    std::vector<const LocatedText*> all{&step.text, &step.hint, &step.reason, &step.reveal};
    for (const Option& option : step.options) {
        all.push_back(&option.reason);
    }
    for (const Mistake& mistake : step.mistakes) {
        all.push_back(&mistake.reason);
    }
    for (const Aim& aim : step.aims) {
        all.push_back(&aim.text);
    }
    return all;
}

bool looksLikeMarkdownFile(std::string_view text) {
    return (text.ends_with(".md") || text.ends_with(".MD")) &&
           text.find('\n') == std::string_view::npos;
}

bool isWebLink(std::string_view target) {
    return target.starts_with("https://") || target.starts_with("http://");
}

std::string escapedForMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>&$|#!").find(letter) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

QString pictureName(const std::string& target) {
    return QUrl::fromPercentEncoding(QByteArray::fromStdString(target));
}

QByteArray readPicture(const Lesson& lesson, const QString& name) {
    QByteArray bytes = LessonSource{lesson.folder, lesson.files}.read(name);
    if (bytes.startsWith("\x1f\x8b")) {
        throw InputError(name.toStdString() + ": it is compressed; save it as plain SVG");
    }
    if (pullsInFiles(bytes)) {
        throw InputError(name.toStdString() +
                         ": an SVG may not name other files; embed its pictures as PNG or JPEG");
    }
    return bytes;
}

} // namespace ponglab
