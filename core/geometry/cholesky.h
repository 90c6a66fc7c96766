// Solves A x = b for a symmetric matrix that gains and loses one equation at a time. It keeps the
// triangular L for which A = L Lᵀ. A library would not give the same bits on every machine.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace ponglab {

class Cholesky {
public:
    // A's new last row, up to its diagonal. A pivot near 0 means that the equation follows from the
    // others. It is added only if the pivot is above `leastPivot`.
    bool add(std::vector<double> row, double leastPivot) {
        const double diagonal = row.back();
        row.pop_back();
        const std::size_t first = solveForward(row);
        const double pivot = diagonal - sumOfProducts(row, row, first, row.size());
        if (pivot <= leastPivot) {
            return false;
        }
        row.push_back(std::sqrt(pivot));
        rows_.push_back({std::move(row), first});
        return true;
    }

    // Each later row is then one entry too long, and a rotation of two columns takes that away.
    void remove(int index) {
        rows_.erase(rows_.begin() + index);
        for (std::size_t at = index; at < rows_.size(); ++at) {
            const double a = rows_[at].entries[at];
            const double b = rows_[at].entries[at + 1];
            const double radius = std::sqrt(a * a + b * b);
            const double cosine = a / radius;
            const double sine = b / radius;
            for (std::size_t below = at; below < rows_.size(); ++below) {
                if (rows_[below].first > at + 1) {
                    continue;
                }
                rows_[below].first = std::min(rows_[below].first, at);
                std::vector<double>& row = rows_[below].entries;
                const double first = row[at];
                row[at] = cosine * first + sine * row[at + 1];
                row[at + 1] = cosine * row[at + 1] - sine * first;
            }
            rows_[at].entries.pop_back();
        }
    }

    std::vector<double> solve(std::vector<double> b) const {
        solveForward(b);
        for (std::size_t at = b.size(); at-- > 0;) {
            const std::vector<double>& row = rows_[at].entries;
            const double x = b[at] /= row[at];
            for (std::size_t column = rows_[at].first; column < at; ++column) {
                b[column] -= row[column] * x;
            }
        }
        return b;
    }

private:
    struct Row {
        std::vector<double> entries;
        std::size_t first = 0; // those before it are zero
    };

    // Four sums, so that the processor need not wait for each addition.
    static double sumOfProducts(const std::vector<double>& a, const std::vector<double>& b,
                                std::size_t at, std::size_t end) {
        std::array<double, 4> sums{};
        for (; at + 4 <= end; at += 4) {
            sums = {sums[0] + a[at] * b[at], sums[1] + a[at + 1] * b[at + 1],
                    sums[2] + a[at + 2] * b[at + 2], sums[3] + a[at + 3] * b[at + 3]};
        }
        for (; at < end; ++at) {
            sums[0] += a[at] * b[at];
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    // Returns how many zeros it begins with.
    std::size_t solveForward(std::vector<double>& b) const {
        const auto isSet = [](double entry) { return entry != 0; };
        const std::size_t first = std::ranges::find_if(b, isSet) - b.begin();
        for (std::size_t at = first; at < b.size(); ++at) {
            const Row& row = rows_[at];
            b[at] = (b[at] - sumOfProducts(row.entries, b, std::max(first, row.first), at)) /
                    row.entries[at];
        }
        return first;
    }

    std::vector<Row> rows_;
};

} // namespace ponglab
