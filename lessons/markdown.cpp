#include "lessons/markdown.h"

#include "core/parameters/input_error.h"
#include "lessons/source.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <md4c.h>

namespace ponglab {
namespace {

// What md4c finds in a text.
struct MarkdownOutline {
    std::string_view source;
    std::string withoutCode; // the source, with an x for each byte of code
    std::vector<MarkdownLink> links;
    std::size_t reached = 0; // the end of the last piece of text
    bool awaitsLinkText = false;

    // md4c points into the source, except for what it had to put together.
    std::optional<std::size_t> offsetOf(const char* piece) const {
        const std::less<const char*> isBefore;
        return isBefore(piece, source.data()) || !isBefore(piece, source.data() + source.size())
                   ? std::nullopt
                   : std::optional{static_cast<std::size_t>(piece - source.data())};
    }
};

int enterMarkdownSpan(MD_SPANTYPE type, void* detail, void* state) {
    auto& outline = *static_cast<MarkdownOutline*>(state);
    outline.awaitsLinkText = false;
    if (type != MD_SPAN_A && type != MD_SPAN_IMG) {
        return 0;
    }
    const MD_ATTRIBUTE& target = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                   : static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
    if (target.size > 0) {
        outline.links.push_back({{target.text, target.size},
                                 outline.offsetOf(target.text).value_or(outline.reached),
                                 type == MD_SPAN_IMG});
        outline.awaitsLinkText = type == MD_SPAN_A;
    }
    return 0;
}

int takeMarkdownText(MD_TEXTTYPE type, const char* text, MD_SIZE size, void* state) {
    auto& outline = *static_cast<MarkdownOutline*>(state);
    const bool startsLink = std::exchange(outline.awaitsLinkText, false);
    const std::optional<std::size_t> offset = outline.offsetOf(text);
    if (!offset) {
        return 0;
    }
    outline.reached = *offset + size;
    if (type == MD_TEXT_CODE) {
        outline.withoutCode.replace(*offset, size, size, 'x');
    }
    // Markdown takes the brackets of vector<std::string> for a link, which its author did not mean.
    if (startsLink && outline.source.substr(0, *offset).ends_with('<')) {
        outline.links.pop_back();
    }
    return 0;
}

MarkdownOutline outlineOfMarkdown(const std::string& markdown) {
    const auto skip = [](auto /*type*/, void* /*detail*/, void* /*state*/) { return 0; };
    // The flags are those that the window shows it with.
    const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES,
                           .enter_block = skip,
                           .leave_block = skip,
                           .enter_span = enterMarkdownSpan,
                           .leave_span = skip,
                           .text = takeMarkdownText};
    MarkdownOutline outline{markdown, markdown};
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &outline);
    return outline;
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
    return outlineOfMarkdown(markdown).links;
}

// A single dollar sign opens only before, and closes only after, something other than a space. So
// "$5 and $6" stays text, which md4c's own rule for formulas would not leave alone.
std::vector<MarkdownFormula> formulasIn(const std::string& markdown) {
    static const QRegularExpression escape(R"(\\[\\$])");
    static const QRegularExpression formula(
        R"((?|\$\$([^$]++)\$\$|\$(?![ \t])([^$\n]++)(?<![ \t])\$(?!\d)))");
    // A character for each byte, so that offsets stay as they are.
    const QString text =
        QString::fromLatin1(outlineOfMarkdown(markdown).withoutCode.data(), std::ssize(markdown))
            .replace(escape, "xx");
    std::vector<MarkdownFormula> formulas;
    for (const QRegularExpressionMatch& found : formula.globalMatch(text)) {
        formulas.push_back({markdown.substr(found.capturedStart(1), found.capturedLength(1)),
                            static_cast<std::size_t>(found.capturedStart()),
                            static_cast<std::size_t>(found.capturedLength())});
    }
    return formulas;
}

std::vector<const LocatedText*> proseOf(const LessonStep& step) {
    std::vector<const LocatedText*> all{&step.text, &step.hint, &step.reason, &step.reveal};
    for (const StepVersion& version : step.versions) {
        if (version.language != step.code.language) {
            all.insert(all.end(), {&version.text, &version.hint, &version.reveal});
        }
    }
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
