// Outlines of source in three languages, and diffs.
#include "core/syntax/outline.h"
#include "core/syntax/rewrite.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace ponglab;
using namespace ponglab::syntax;

class SyntaxTest : public QObject {
    Q_OBJECT

    // "function|condition|condition|statement", for the first plain statement on a line.
    static QString contextOf(const Outline& outline, int line) {
        const std::vector<const Statement*> found = outline.on(line, Statement::Kind::Plain);
        if (found.empty()) {
            return "none";
        }
        const int token = found.front()->whole.first;
        std::string text =
            outline.functionAround(token) != nullptr ? outline.functionAround(token)->name : "";
        for (const Statement* each : outline.around(token)) {
            text +=
                each->kind == Statement::Kind::Branch ? "|" + outline.textOf(each->condition) : "";
        }
        return QString::fromStdString(text + "|" + outline.textOf(found.front()->whole));
    }

private slots:
    void thePartsOfABodyKeepEachElseWithItsIf() {
        const auto partsOf = [](const std::string& text, Language language) {
            const Outline outline(text, language);
            std::string parts;
            for (const Stretch part : outline.partsOf(outline.statements.front().body)) {
                parts += outline.textOf(part) + "|";
            }
            return QString::fromStdString(parts).simplified();
        };
        QCOMPARE(
            partsOf(
                "if h:\n a()\n if b:\n  c()\n elif d:\n  e()\n else:\n  f()\n g()\nelse:\n i()\n",
                Language::Python),
            "a()|if b: c() elif d: e() else: f()|g()|");
        QCOMPARE(
            partsOf("if (h) { a(); if (b) c(); else if (d) { e() } else { f() } g() } else i()",
                    Language::JavaScript),
            "a();|if (b) c(); else if (d) { e() } else { f() }|g()|");
        QCOMPARE(partsOf("if h then a() if b then c() elseif d then e() else if j then f() end end "
                         "g() else i() end",
                         Language::Lua),
                 "a()|if b then c() elseif d then e() else if j then f() end end|g()|");
    }

    void pythonNestsByIndent() {
        const Outline outline("def move(self):  # if x:\n"
                              "    '''if y:\n"
                              "    '''\n"
                              "    if a[1:2] and \\\n"
                              "  b: c = 1; d = 2\n"
                              "    elif (e or\n"
                              "f):\n"
                              "        if g: h()\n"
                              "    else:\n"
                              "        i = {1: 2}\n"
                              "j = 3",
                              Language::Python);
        QCOMPARE(contextOf(outline, 5), "move|a[1:2] and \\\n  b|c = 1");
        QCOMPARE(contextOf(outline, 8), "move|(e or\nf)|g|h()");
        QCOMPARE(contextOf(outline, 10), "move|i = {1: 2}");
        QCOMPARE(contextOf(outline, 11), "|j = 3");
    }

    void javaScriptNeedsNoSemicolonsOrBraces() {
        const Outline outline("const game = { move: function () {\n"
                              "  if (/[/)]/.test(`${a ? `{}` : ')'}`)) b = 1\n"
                              "  else if (c) { d = e\n"
                              "    / 2\n"
                              "    f++ }\n"
                              "} }\n"
                              "class A { step = () => { if (g)\n"
                              "  this.h() } }",
                              Language::JavaScript);
        QCOMPARE(contextOf(outline, 4), "move|c|d = e\n    / 2");
        QCOMPARE(contextOf(outline, 5), "move|c|f++");
        QCOMPARE(contextOf(outline, 8), "step|g|this.h()");
    }

    void luaNestsByKeyword() {
        const Outline outline("function Ball:move()\n"
                              "  if a then b = 1 c = 2\n"
                              "  elseif d --[[ end ]] then\n"
                              "    for i = 1, 2 do e = f and\n"
                              "      g end\n"
                              "  end\n"
                              "end h()",
                              Language::Lua);
        QCOMPARE(contextOf(outline, 2), "move|a|b = 1");
        QCOMPARE(contextOf(outline, 5), "move|d|e = f and\n      g");
        QCOMPARE(contextOf(outline, 7), "|h()");
    }

    void aPageKeepsItsLines() {
        const Outline outline(
            "<p>if (x)</p><!-- <script>y()</script> -->\n<SCRIPT defer>\nif (a) b()\n</script>",
            Language::JavaScript, true);
        QCOMPARE(contextOf(outline, 1), "none");
        QCOMPARE(contextOf(outline, 3), "|a|b()");
    }

    // Under the sanitizers, this finds a read past the end.
    void everyStartOfAFileHasAnOutline() {
        const std::string text = "def f(a):\n if (a or {b: `c${d}`}) then e = 'f\\' /g/ end else "
                                 "function class x => { case: \"\"\" [[ elseif do";
        for (const Language language : {Language::Python, Language::JavaScript, Language::Lua}) {
            for (std::size_t first = 0; first < text.size(); first += 3) {
                for (std::size_t count = 0; first + count <= text.size(); ++count) {
                    const Outline outline(text.substr(first, count), language);
                    for (const Statement& statement : outline.statements) {
                        QVERIFY(outline.textOf(statement.whole).size() <= count &&
                                outline.textOf(statement.condition).size() <= count);
                    }
                }
            }
        }
    }

    void aDiffIsInTheUnifiedForm() {
        const Sources before{{"a.py", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12"}, {"b.py", "same\n"}};
        const Sources after = spliced(
            before,
            {{"a.py", 2, 3, "two\nmore"}, {"a.py", 24, 26, "end"}, {"a.py", 2, 3, "two\nmore"}});
        QCOMPARE(QString::fromStdString(diffOf(before, after)),
                 "--- a/a.py\n+++ b/a.py\n@@ -1,5 +1,6 @@\n 1\n-2\n+two\n+more\n 3\n 4\n 5\n"
                 "@@ -9,4 +10,4 @@\n 9\n 10\n 11\n-12\n\\ No newline at end of file\n+end\n\\ No "
                 "newline at end of file\n");
    }
};

PONGLAB_TEST(SyntaxTest)
#include "syntax_test.moc"
