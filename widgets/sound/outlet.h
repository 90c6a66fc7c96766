// An open way to the sound device, which takes mono samples.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

class QObject;

namespace ponglab {

class Outlet {
public:
    virtual ~Outlet() = default;

    virtual int rate() const = 0;
    // How many samples it wants now.
    virtual int room() const = 0;
    // False if the device has gone away.
    virtual bool write(std::span<const std::int16_t> samples) = 0;
};

// Null if there is nothing to play through.
std::unique_ptr<Outlet> openOutlet();

// Tells when a device comes or goes.
void watchOutlets(QObject* context, const std::function<void()>& changed);

} // namespace ponglab
