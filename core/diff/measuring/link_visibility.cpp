#include "core/diff/measuring/link_visibility.h"

#include "core/diff/measuring/samples.h"

#include <algorithm>

namespace keyloom::diff {

LinkVisibility::Key LinkVisibility::keyOf(const Stage& stage, const Link& link) {
    Key key;
    for (const Which side : bothSides) {
        key[side] = link.copies[side];
        key[side].push_back(stage.models[side].elementAt(link.pairs.front().points[side]).body);
        for (int& body : key[side])
            body = link.isNode ? 0 : std::max(0, stage.models[side].bodies[body].ruler);
    }
    return key;
}

LinkVisibility::LinkVisibility(const Stage& stage, const Key& key) : m_stage(&stage), m_rulers(key) {
    for (const Which side : bothSides)
        std::ranges::copy(rulesOver({stage.models[side], key[side]}), std::back_inserter(m_rules));
    // A control that is not compared stays as it is.
    std::erase_if(m_rules, [&](const VisibilityRule* rule) {
        return std::none_of(stage.inputs.begin(), stage.inputs.end(), [&](const ComparedInput& input) {
            return input.isControl && input.name == rule->control;
        });
    });
    RuleStates states = ruleStates(m_rules, stage.opening.a.controls);
    m_states = std::move(states.list);
    isThinned = states.isThinned;
    for (const ControlValues& state : m_states) {
        const MomentPair moment = momentOf(state);
        const bool inA = shows(A, moment.a.controls);
        if (inA != shows(B, moment.a.controls)) {
            if (oneSided.size() < 4)
                oneSided.push_back(moment);
        } else if (inA && !revealed) {
            revealed = moment;
        }
    }
}

bool LinkVisibility::shows(Which side, const ControlValues& controls) const {
    return std::ranges::any_of(m_rulers[side],
                               [&](int body) { return m_stage->models[side].passesRules(body, controls); });
}

MomentPair LinkVisibility::momentOf(const ControlValues& state) const {
    MomentPair moment = m_stage->opening;
    moment.a.controls.insert(state);
    moment.b.controls = moment.a.controls;
    return moment;
}

bool LinkVisibility::hasRuleOn(const QString& control) const {
    return std::ranges::any_of(m_rules, [&](const VisibilityRule* rule) { return rule->control == control; });
}

std::optional<MomentPair> LinkVisibility::revealing(const QString& control, double value) const {
    for (const ControlValues& state : m_states) {
        if (state.contains(control))
            continue;
        MomentPair moment = momentOf(state);
        moment.a.controls.insert(control, value);
        if (showsBoth(moment.a.controls)) {
            moment.b.controls = moment.a.controls;
            return moment;
        }
    }
    return std::nullopt;
}

std::vector<double> LinkVisibility::edges(const QString& control) const {
    return valuesAround(m_rules, control);
}

} // namespace keyloom::diff
