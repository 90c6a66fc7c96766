#include "core/log/ruling.h"

namespace ponglab {

void Ruling::add(const Ruling& more) {
    incidents.insert(incidents.end(), more.incidents.begin(), more.incidents.end());
    bounces.insert(bounces.end(), more.bounces.begin(), more.bounces.end());
    const std::vector<Remark> known = remarks;
    std::ranges::copy_if(more.remarks, std::back_inserter(remarks), [&](const Remark& remark) {
        return std::ranges::count(known, remark.kind, &Remark::kind) == 0;
    });
    for (int Coverage::* count : {&Coverage::walls, &Coverage::faces, &Coverage::ends,
                                  &Coverage::corners, &Coverage::obstacles, &Coverage::balls}) {
        coverage.*count += more.coverage.*count;
    }
    coverage.topSpeed = std::max(coverage.topSpeed, more.coverage.topSpeed);
    doubt = doubt.empty() ? more.doubt : doubt;
}

} // namespace ponglab
