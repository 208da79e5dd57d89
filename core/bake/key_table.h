#pragma once

#include "core/bake/command.h"
#include "core/bake/linear_fit.h"

namespace keyloom {

/// The stretch of a clip's input that a table has to cover, and how the control's value runs over it.
struct TableDomain {
    Range inputs;
    double from = 0; ///< The control's value at each end of `inputs`.
    double to = 1;
    /// Absent: the curves' own extrapolation applies.
    std::optional<Ends> ends;
    double loopPeriod = 0;        ///< One that the curves have already.
    bool isNeverNegative = false; ///< A loop then needs no keys below zero.
    std::vector<double> seeds;
    bool cutsCycles = false; ///< The curves repeat in a way that no table can.
};

/// For these curves of a control clip. `clock` names the control that counts seconds.
TableDomain domainOf(const Clip& clip, std::span<const Curve* const> curves, const QString& clock);

/// Gives an offset, or an angle in x. `previous` is the result just before, or null.
using TableFunction = std::function<Vec3(double input, const Vec3* previous)>;

/// Fills in a command's keys and loop: few keys that keep `function` within the tolerance, in its own unit. Steps
/// stay steps, and the ends get the keys that make them hold, run on or loop as they should.
void fitTable(Command& command, const TableFunction& function, const TableDomain& domain, double tolerance);

/// Drops the keys that the tolerance allows, but never those that give the ends their slopes.
void thinTable(Command& command, double tolerance);

/// Whether curves are a table already: a control's straight lines, running on beyond their keys.
bool formTable(const Clip& clip, std::span<const Curve* const> curves);
bool shareInputs(std::span<const Curve* const> curves);

} // namespace keyloom
