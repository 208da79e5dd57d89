#pragma once

#include <algorithm>
#include <cassert>
#include <memory>
#include <span>
#include <vector>

namespace keyloom {

/// An immutable array made of a few runs, which it shares with the arrays that it was edited from.
template <typename T>
class PieceTable {
public:
    class Builder;

    PieceTable() = default;
    explicit PieceTable(std::vector<T> items) {
        if (items.empty())
            return;
        const auto store = std::make_shared<const std::vector<T>>(std::move(items));
        m_head = {{store, store->data()}, 0, store->size()};
    }

    std::size_t size() const { return m_rest.empty() ? m_head.end : m_rest.back().end; }
    bool empty() const { return m_head.end == 0; }
    const T& operator[](std::size_t index) const {
        return index < m_head.end ? m_head.items.get()[index] : runFrom(index).front();
    }
    /// The items from `index` to the end of its piece.
    std::span<const T> runFrom(std::size_t index) const {
        const Piece& piece = pieceAt(index);
        return {piece.items.get() + (index - piece.first), piece.end - index};
    }

    std::vector<T> toVector() const {
        std::vector<T> items;
        items.reserve(size());
        while (items.size() < size()) {
            const std::span<const T> run = runFrom(items.size());
            items.insert(items.end(), run.begin(), run.end());
        }
        return items;
    }

    bool operator==(const PieceTable& other) const {
        if (size() != other.size())
            return false;
        for (std::size_t index = 0; index < size();) {
            const std::span<const T> own = runFrom(index);
            const std::span<const T> others = other.runFrom(index);
            const std::size_t count = std::min(own.size(), others.size());
            if (own.data() != others.data() && !std::ranges::equal(own.first(count), others.first(count)))
                return false;
            index += count;
        }
        return true;
    }

private:
    struct Piece {
        std::shared_ptr<const T> items;
        std::size_t first = 0;
        std::size_t end = 0;
    };

    const Piece& pieceAt(std::size_t index) const {
        return index < m_head.end ? m_head : *std::ranges::upper_bound(m_rest, index, {}, &Piece::end);
    }
    /// A part of one piece, which will stand at `place` in another table.
    Piece slice(std::size_t first, std::size_t count, std::size_t place) const {
        return {{pieceAt(first).items, &(*this)[first]}, place, place + count};
    }
    void append(Piece piece) { (empty() ? m_head : m_rest.emplace_back()) = std::move(piece); }

    Piece m_head; ///< All of an array that was never edited, which is then read with no search.
    std::vector<Piece> m_rest;
};

/// Puts a table together from first to last, out of new items and runs of one source.
template <typename T>
class PieceTable<T>::Builder {
public:
    /// `source` must outlive the builder.
    explicit Builder(const PieceTable& source) : m_source(source) {}

    std::size_t size() const { return m_own.size() + m_sharedCount; }
    void add(const T& item) { m_own.push_back(item); }

    void copy(std::size_t first, std::size_t end) {
        // An edit that copies much is likely to copy all.
        if (m_own.size() + (end - first) > m_source.size() / 8 && m_own.capacity() <= m_source.size())
            m_own.reserve(m_source.size() + 1);
        while (first < end) {
            const std::span<const T> run = runWithin(first, end);
            m_own.insert(m_own.end(), run.begin(), run.end());
            first += run.size();
        }
    }

    /// As copy(), for items that will not be changed. It shares only long runs, so however many edits follow each
    /// other, a table stays in few pieces.
    void share(std::size_t first, std::size_t end) {
        const std::size_t shortest = std::max<std::size_t>(64, m_source.size() / 16);
        while (first < end) {
            const std::size_t count = runWithin(first, end).size();
            if (count < shortest) {
                copy(first, first + count);
            } else {
                m_shared.push_back(m_source.slice(first, count, size()));
                m_sharedCount += count;
            }
            first += count;
        }
    }

    /// Items that were added or copied, to be changed. None of them may have come from share().
    std::span<T> edit(std::size_t first, std::size_t end) {
        std::size_t start = first;
        for (const Piece& piece : m_shared) {
            assert(piece.end <= first || piece.first >= end);
            start -= piece.end <= first ? piece.end - piece.first : 0;
        }
        return std::span(m_own).subspan(start, end - first);
    }

    PieceTable finish() && {
        const std::size_t total = size();
        const PieceTable own(std::move(m_own));
        PieceTable table;
        std::size_t used = 0;
        const auto fillUpTo = [&](std::size_t end) {
            if (const std::size_t count = end - table.size(); count > 0) {
                table.append(own.slice(used, count, table.size()));
                used += count;
            }
        };
        for (Piece& piece : m_shared) {
            fillUpTo(piece.first);
            table.append(std::move(piece));
        }
        fillUpTo(total);
        return table;
    }

private:
    std::span<const T> runWithin(std::size_t first, std::size_t end) const {
        const std::span<const T> run = m_source.runFrom(first);
        return run.first(std::min(run.size(), end - first));
    }

    const PieceTable& m_source;
    std::vector<T> m_own;
    std::vector<Piece> m_shared;
    std::size_t m_sharedCount = 0;
};

} // namespace keyloom
