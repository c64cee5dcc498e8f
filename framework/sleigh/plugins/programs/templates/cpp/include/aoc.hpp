// What all the days share. Add your own helpers here.
//
// To run a day by itself: cmake -B build && cmake --build build && build/y2021_day01 < input.txt
#pragma once

#include <chrono>
#include <concepts>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace aoc {

// An integer or a text. A part returns {} until it is written.
struct Answer {
    std::optional<std::string> text;

    Answer() = default;
    Answer(std::integral auto number) : text(std::to_string(number)) {}
    Answer(char letter) : text(std::string(1, letter)) {}
    Answer(bool) = delete;
    Answer(std::string text) : text(std::move(text)) {}
    Answer(const char* text) : text(text) {}
};

using Part = Answer(const std::string& input);

// Sleigh's build traps when a signed number overflows, and a trap by itself does not say why.
inline void explain_trap(int) {
    std::fputs("A signed number overflowed, or a function ended without a return.\n", stderr);
    std::_Exit(1);
}

// Prints each part's answer and time, or only those of the part that the program's argument names.
// A part gets standard input without its final newlines.
inline void run(int argc, char** argv, Part part1, Part part2) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // What was printed before a crash must still show.
    std::signal(SIGILL, explain_trap);
#ifdef SIGTRAP
    std::signal(SIGTRAP, explain_trap);
#endif
    std::ostringstream all;
    all << std::cin.rdbuf();
    std::string input = all.str();
    std::erase(input, '\r');
    input.erase(input.find_last_not_of('\n') + 1);
    for (int number : {1, 2}) {
        if (argc > 1 && std::atoi(argv[1]) != number) continue;
        auto started = std::chrono::steady_clock::now();
        auto answer = (number == 1 ? part1 : part2)(input).text;
        std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - started;
        std::cout.flush();
        if (!answer) {
            std::printf("\nPart %d: None\n", number);
        } else if (answer->find('\n') != std::string::npos) {
            std::printf("\nPart %d:\n%s\n", number, answer->c_str());
        } else {
            std::printf("\nPart %d: %s (%.3f us)\n", number, answer->c_str(), time.count());
        }
    }
}

// Returns a number from an example's `params`, or else the value for the real input.
inline long long param(const std::string& name, long long real) {
    const char* variable = std::getenv("AOCD_EXTRA");
    std::string params = variable ? variable : "", key = '"' + name + "\": ";
    auto place = params.find(key);
    return place == std::string::npos ? real : std::stoll(params.substr(place + key.size()));
}

}  // namespace aoc
