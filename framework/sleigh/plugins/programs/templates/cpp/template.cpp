// $url
#include "aoc.hpp"

aoc::Answer part1(const std::string& input) {
    return {};
}

aoc::Answer part2(const std::string& input) {
    return {};
}

int main(int argc, char** argv) {
    aoc::run(argc, argv, part1, part2);
}
