// Solves A x = b for a symmetric matrix that gains and loses one equation at a time. It keeps the
// triangular L for which A = L Lᵀ. A library would not give the same bits on every machine.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace ponglab {

class Cholesky {
public:
    // A's new last row, up to its diagonal. Rounding may not bring the pivot below `leastPivot`.
    void add(std::vector<double> row, double leastPivot) {
        double pivot = row.back();
        row.pop_back();
        solveForward(row);
        for (const double entry : row) {
            pivot -= entry * entry;
        }
        row.push_back(std::sqrt(std::max(pivot, leastPivot)));
        rows_.push_back(std::move(row));
    }

    // Each later row is then one entry too long, and a rotation of two columns takes that away.
    void remove(int index) {
        rows_.erase(rows_.begin() + index);
        for (std::size_t at = index; at < rows_.size(); ++at) {
            const double a = rows_[at][at];
            const double b = rows_[at][at + 1];
            const double radius = std::sqrt(a * a + b * b);
            const double cosine = a / radius;
            const double sine = b / radius;
            for (std::size_t below = at; below < rows_.size(); ++below) {
                std::vector<double>& row = rows_[below];
                const double first = row[at];
                row[at] = cosine * first + sine * row[at + 1];
                row[at + 1] = cosine * row[at + 1] - sine * first;
            }
            rows_[at].pop_back();
        }
    }

    std::vector<double> solve(std::vector<double> b) const {
        solveForward(b);
        for (std::size_t at = b.size(); at-- > 0;) {
            const std::vector<double>& row = rows_[at];
            const double x = b[at] /= row[at];
            for (std::size_t column = 0; column < at; ++column) {
                b[column] -= row[column] * x;
            }
        }
        return b;
    }

private:
    void solveForward(std::vector<double>& b) const {
        const auto isSet = [](double entry) { return entry != 0; };
        const std::size_t first = std::ranges::find_if(b, isSet) - b.begin();
        for (std::size_t at = first; at < b.size(); ++at) {
            const std::vector<double>& row = rows_[at];
            double rest = b[at];
            for (std::size_t column = first; column < at; ++column) {
                rest -= row[column] * b[column];
            }
            b[at] = rest / row[at];
        }
    }

    std::vector<std::vector<double>> rows_;
};

} // namespace ponglab
