#pragma once

#include "core/pose/compiled/key_store.h"

#include <map>

namespace keyloom::compiled {

/// Nodes are sampled this many at a time, so that all that lies between their keys and their matrices stays in the
/// nearest cache however large the scene is.
inline constexpr std::size_t blockSize = lanes::padding;

/// Room to work in, which all blocks of a clip share.
struct Scratch {
    /// For all curves of a block, and what copying a whole group's worth at once adds.
    static constexpr std::size_t cubicRoom = transformChannelCount * blockSize + lanes::padding;

    // An entry for each curve that is not linear, and for each node that turns spherically.
    alignas(64) std::array<std::array<double, cubicRoom>, 6> cubics{};
    std::array<double, cubicRoom> places{};
    std::array<double*, cubicRoom> targets{};
    std::size_t cubicCount = 0;
    std::array<std::array<double, blockSize>, 4> nextTurns{};
    std::array<double, blockSize> fractions{};
};

/// Up to `blockSize` nodes of one rotation form, one to a lane, whose transform curves are sampled together.
class NodeBlock {
public:
    /// One node's unmuted transform tracks.
    using Tracks = std::vector<const Track*>;

    /// It keeps the curves.
    NodeBlock(RotationForm form, std::span<const Tracks> nodes);
    /// Whether it was made from these very curves.
    bool isMadeOf(RotationForm form, std::span<const Tracks> nodes) const;

    void setRest(std::size_t lane, const Transform& rest);
    /// Finds the frame's keys and starts to fetch them, so it is best called while another block is still to be
    /// sampled.
    void seek(double frame);
    /// After seek(). Gives every lane its channels and its matrix. Returns those that it has no quick way for on
    /// this frame.
    Lanes sample(Scratch& scratch);

    /// Its two halves, between which layers are blended.
    Lanes sampleChannels(Scratch& scratch);
    void compose();

    RotationForm form() const { return m_form; }
    std::size_t count() const { return m_count; }
    /// One channel of every lane.
    double* row(Channel channel) { return &m_cells[rowOf(std::size_t(channel)) * blockSize]; }
    template <typename Pointer>
    std::array<Pointer, 4> turnRows() {
        return {row(Channel::RotationX), row(Channel::RotationY), row(Channel::RotationZ), row(Channel::RotationW)};
    }
    Transform channels(std::size_t lane) const;
    /// As lanes::Link::local.
    const double* matrix(std::size_t lane) const { return &m_cells[lane]; }

private:
    /// The location and axes as lanes::Link has them, then the rotation and scale that the axes come from.
    enum Row : std::uint8_t { AxesRow = 3, TurnRow = 12, ScaleRow = 16, RowCount = 19 };
    static constexpr std::size_t rowOf(std::size_t channel) {
        return channel < AxesRow ? channel : channel + TurnRow - AxesRow;
    }

    template <typename Pointer, std::size_t Count>
    std::array<Pointer, Count> rows(std::size_t first);
    void addGroups(std::uint8_t lane, Tracks tracks);
    void prefetch(const Group& group) const;
    void sampleOne(const Group& group, Scratch& scratch);
    void sampleWide(const Group& group, Scratch& scratch);
    void mixTurns(Scratch& scratch);

    alignas(64) std::array<double, RowCount * blockSize> m_cells{};
    RotationForm m_form;
    std::size_t m_count;
    Lanes m_neverQuick;
    Lanes m_missed;                           ///< On the frame last sought.
    std::map<std::size_t, Vec4> m_stillTurns; ///< By lane, the spherical rotations that have no curves.
    KeyStore m_keys;
    std::vector<std::tuple<std::size_t, Channel, Shared<Curve>>> m_curves; ///< With their lanes.
};

} // namespace keyloom::compiled
