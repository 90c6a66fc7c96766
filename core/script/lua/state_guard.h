// Notices when a call changes something that the script's top level made.
//
// Such a value would carry over to the next call, unseen by the history. So the guard notes every
// global, file-level local and table entry that can be reached once the top level has run.
#pragma once

#include <set>
#include <string>
#include <vector>

struct lua_State;
struct lua_Debug;

namespace ponglab::script {

class StateGuard {
public:
    static constexpr int maxValues = 2000;

    // False if there are too many.
    bool watch(lua_State* lua);

    // The name of a value that is no longer as it was, or null.
    const std::string* firstChange(lua_State* lua) const;

private:
    struct Watch {
        enum class Kind : unsigned char { Upvalue, Entry, Size };

        Kind kind;
        std::string name;
        int owner; // these are places in the guard's Lua table
        int key;   // or an upvalue's index; or the count of entries
        int value;
    };

    int keep(lua_State* lua, int index);
    void watchTable(lua_State* lua, int owner, const std::string& name);
    void watchFunction(lua_State* lua, int owner);
    bool isUnchanged(lua_State* lua, const Watch& watch) const;

    std::vector<Watch> watches_;
    std::set<const void*> seen_;
    int kept_ = 0;
};

} // namespace ponglab::script
