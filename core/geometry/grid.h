// Which things could a box touch? Those that share a cell of a grid with it.
//
// Two boxes share a cell just when they share a column and a row. So the grid keeps no list for
// each cell, only a set of things for each column and each row, with a bit for each thing.
#pragma once

#include "core/geometry/box.h"

#include <bit>
#include <vector>

namespace ponglab {

// The first and the last column or row take in all that lies beyond them.
inline constexpr int maxGridLines = 256;

// The columns and rows that a box covers, both ends included.
struct Cells {
    int left = 0;
    int right = -1;
    int top = 0;
    int bottom = -1;
};

inline Cells cellsOf(Box box, double cellSize) {
    const auto line = [perPx = 1 / cellSize](double coordinate) {
        return static_cast<int>(std::min(maxGridLines - 1.0, std::max(0.0, coordinate * perPx)));
    };
    return {line(box.low().x), line(box.high().x), line(box.low().y), line(box.high().y)};
}

template <int Capacity>
class Grid {
public:
    void add(int thing, Cells cells) {
        columns_.resize(std::max<std::size_t>(columns_.size(), cells.right + 1));
        rows_.resize(std::max<std::size_t>(rows_.size(), cells.bottom + 1));
        flip(thing, cells);
    }

    // The cells must be those that it was added with.
    void remove(int thing, Cells cells) { flip(thing, cells); }

    void clear() {
        columns_.clear();
        rows_.clear();
    }

    // Visits the things in these cells, lowest first.
    template <typename Visit>
    void forEachIn(Cells cells, Visit visit) const {
        if (cells.top >= std::ssize(rows_)) {
            return;
        }
        const Set inRows = unionOf(rows_, cells.top, cells.bottom);
        const Set inColumns = unionOf(columns_, cells.left, cells.right);
        for (int word = 0; word < words; ++word) {
            for (std::uint64_t bits = inRows[word] & inColumns[word]; bits != 0; bits &= bits - 1) {
                visit(64 * word + std::countr_zero(bits));
            }
        }
    }

private:
    static constexpr int words = (Capacity + 63) / 64;
    using Set = std::array<std::uint64_t, words>;

    static Set unionOf(const std::vector<Set>& lines, int first, int last) {
        Set all{};
        for (int line = first; line <= last && line < std::ssize(lines); ++line) {
            for (int word = 0; word < words; ++word) {
                all[word] |= lines[line][word];
            }
        }
        return all;
    }

    void flip(int thing, Cells cells) {
        const std::uint64_t bit = std::uint64_t{1} << (thing % 64);
        for (int column = cells.left; column <= cells.right; ++column) {
            columns_[column][thing / 64] ^= bit;
        }
        for (int row = cells.top; row <= cells.bottom; ++row) {
            rows_[row][thing / 64] ^= bit;
        }
    }

    std::vector<Set> columns_;
    std::vector<Set> rows_;
};

} // namespace ponglab
