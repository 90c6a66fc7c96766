// A language that scripts can be written in. Only its own folder and catalog.cpp know which there
// are.
#pragma once

#include "core/script/call.h"
#include "core/script/token.h"
#include "core/script/vocabulary.h"

namespace ponglab {

struct Script;

// Code that takes no notice of the game, for a mark to be measured against.
struct IdleCode {
    std::string_view function;
    std::string_view text;
    bool moves = false;
};

struct ScriptLanguage {
    std::string_view id;        // in files and on the command line
    std::string_view label;     // for people
    std::string_view extension; // with no dot
    bool isBuiltIn = false;     // or else it needs an interpreter, which may be missing

    std::string_view commentSign;
    std::string_view functionWord;
    std::string_view keywords; // with spaces between them
    std::vector<script::Token> (*tokenize)(std::string_view source) = nullptr;
    std::vector<Word> vocabulary;
    std::span<const IdleCode> idleCode;

    int indentStep = 0;
    // In spaces. `above` is all the text before the line.
    int (*indentFor)(std::string_view above, std::string_view line) = nullptr;
    // Regular expressions: for a line whose indent changes as it is typed, and for the start of a
    // text or a comment that goes on in the next line.
    std::string_view closingLine;
    std::string_view longOpening;

    // Runs the top level, and fills in the functions and the sliders. Both throw CodeFailure, in a
    // beginner's words.
    void (*load)(Script& script) = nullptr;
    // A pure function, on any thread. A trace gets what it wants of the lines and of the output.
    script::Call (*run)(const Script& script, const script::Call& call, Trace* trace) = nullptr;

    // These two are null if a game in this language cannot be one file, as a script is.
    bool (*isWholeGame)(std::string_view source,
                        const std::function<bool(std::string_view)>& hasSibling) = nullptr;
    // A game around a script's update and steer, which runs without Pong Lab.
    std::string (*gameAround)(std::string_view source) = nullptr;

    std::string fileName(std::string_view stem) const {
        return std::string(stem) + "." + std::string(extension);
    }
};

// The first is the one that people start with.
std::span<const ScriptLanguage* const> scriptLanguages();

// That of stored code which names none. It is built in.
const ScriptLanguage& originalLanguage();

// Null if there is none.
const ScriptLanguage* languageWithId(std::string_view id);
const ScriptLanguage* languageOfName(std::string_view fileName);

// ".py or .lua"
std::string scriptSuffixes();

} // namespace ponglab
