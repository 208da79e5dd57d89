#pragma once

#include "core/diff/matching/model.h"

/// Which values of an input are worth trying.
namespace keyloom::diff {

struct Sample {
    double at = 0;
    bool followsJump = false; ///< Nothing between the sample before and this one may be tried.
    bool isBeyond = false;    ///< It lies outside the keys, the clip or the binding.
};

struct Samples {
    std::vector<Sample> list; ///< In order.
    Range range;              ///< Of those that are not beyond.
    bool isThinned = false;   ///< There was no time for every key.
};

/// Some bodies of one model.
struct BodySet {
    const Model& model;
    std::vector<int> bodies;
};

/// On and between the keys of these bodies, through loops, and just beyond the ends. `extra` are tried too. Two
/// files seldom place a step on exactly the same time, so in time a step is tried on either side only.
Samples samplesFor(const ComparedInput& input, int index, const std::array<BodySet, 2>& sets,
                   std::span<const double> extra, std::size_t most);

/// The rules at and above these bodies.
std::vector<const VisibilityRule*> rulesOver(const BodySet& set);
/// Values of one control on and beside the ends of its rules, and between them.
std::vector<double> valuesAround(std::span<const VisibilityRule* const> rules, const QString& control);

struct RuleStates {
    std::vector<ControlValues> list; ///< The first changes nothing; each names only the controls that it sets.
    bool isThinned = false;
};

/// One state for each way in which these rules can apply together.
RuleStates ruleStates(std::span<const VisibilityRule* const> rules, const ControlValues& opening);

} // namespace keyloom::diff
