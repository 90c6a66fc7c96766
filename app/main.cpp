#include "app/commands/commands.h"

int main(int argc, char** argv) {
    return ponglab::runCommandLine(argc, argv);
}
