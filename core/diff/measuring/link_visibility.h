#pragma once

#include "core/diff/matching/stage.h"

namespace keyloom::diff {

/// What the hide and show rules over a link make of it. Links under the same rules share one.
class LinkVisibility {
public:
    using Key = std::array<std::vector<int>, 2>;
    static Key keyOf(const Stage& stage, const Link& link);

    LinkVisibility(const Stage& stage, const Key& key);

    bool showsBoth(const ControlValues& controls) const { return shows(A, controls) && shows(B, controls); }
    bool hasRuleOn(const QString& control) const;
    /// Other controls' values that show both sides while `control` is at `value`.
    std::optional<MomentPair> revealing(const QString& control, double value) const;
    /// The values of a control at which it starts or stops showing.
    std::vector<double> edges(const QString& control) const;

    std::optional<MomentPair> revealed; ///< As near to the opening moment as shows both sides.
    std::vector<MomentPair> oneSided;   ///< A few in which just one side shows.
    bool isThinned = false;

private:
    bool shows(Which side, const ControlValues& controls) const;
    MomentPair momentOf(const ControlValues& state) const;

    const Stage* m_stage;
    Key m_rulers; ///< Of the link's bodies and their copies; 0 for one with no rules.
    std::vector<const VisibilityRule*> m_rules;
    std::vector<ControlValues> m_states;
};

} // namespace keyloom::diff
