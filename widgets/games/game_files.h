// Someone's game on disk. Nothing here runs it.
#pragma once

#include "core/probe/game.h"

#include <QStringList>

namespace ponglab {

// A .py file that is no script, an .html file, or a LÖVE game's folder or main.lua.
bool isGame(const QString& path);

struct GameFolder {
    probe::Game game;
    QString root;
    QStringList files;     // within that: all that a copy needs
    QString workingFolder; // within that too

    QString pathOf(const std::string& file) const {
        return root + "/" + QString::fromStdString(file);
    }
};

// Throws InputError.
GameFolder loadGame(const QString& path);

// What to say once a patch has been saved at that path.
QString howToApply(const GameFolder& folder, const QString& patch);

} // namespace ponglab
