#pragma once

#include <algorithm>
#include <vector>

namespace keyloom::obj8 {

/// An array that grows by taking others over, where a vector would copy them.
template <typename Entry>
class ChunkedArray {
public:
    std::size_t size() const { return m_ends.empty() ? 0 : m_ends.back(); }

    void append(std::vector<Entry>&& chunk) {
        if (chunk.empty())
            return;
        m_ends.push_back(size() + chunk.size());
        m_chunks.push_back(std::move(chunk));
    }

    void append(const Entry& entry) {
        if (m_chunks.empty())
            return append(std::vector{entry});
        m_chunks.back().push_back(entry);
        ++m_ends.back();
    }

    /// Adds the entries from `first` up to `end` to `to`.
    void copy(std::size_t first, std::size_t end, std::vector<Entry>& to) const {
        for (auto chunk = std::size_t(std::ranges::upper_bound(m_ends, first) - m_ends.begin()); first < end;
             ++chunk) {
            const std::size_t stop = std::min(end, m_ends[chunk]);
            const auto chunkEnd = m_chunks[chunk].end();
            to.insert(to.end(), chunkEnd - std::ptrdiff_t(m_ends[chunk] - first),
                      chunkEnd - std::ptrdiff_t(m_ends[chunk] - stop));
            first = stop;
        }
    }

private:
    std::vector<std::vector<Entry>> m_chunks;
    std::vector<std::size_t> m_ends;
};

} // namespace keyloom::obj8
