// What all the days share. Add your own helpers here.
//
// To run a day by itself: cmake -B build && cmake --build build && build/y2021_day01 < input.txt
#pragma once

#include <chrono>
#include <concepts>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

namespace aoc {

// This also takes __int128, which std::to_string does not.
inline std::string digits(std::integral auto number) {
    std::string text = number < 0 ? "-" : "";
    auto first = text.size();
    do {
        text.insert(first, 1, static_cast<char>('0' + std::abs(static_cast<int>(number % 10))));
    } while (number /= 10);
    return text;
}

// A whole number that is exact has only digits. Any other has a point or an exponent.
inline std::string digits(double number) {
    char text[32];
    std::snprintf(text, sizeof text, -0x1p53 < number && number < 0x1p53 ? "%.17g" : "%.16e", number);
    return text;
}

// A number or a text. A part returns {} until it is written.
struct Answer {
    std::optional<std::string> text;

    Answer() = default;
    Answer(std::integral auto number) : text(digits(number)) {}
    Answer(std::floating_point auto number) : text(digits(static_cast<double>(number))) {}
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

// Adds a line to the file that Sleigh reads answers from, so that no print can pass for one.
// Returns false if the day is run by hand.
inline bool record(const std::string& line) {
    const char* name = std::getenv("AOC_RESULTS");
    if (name) std::ofstream(name, std::ios::app) << line << '\n';
    return name;
}

// Reports each part's answer and time, or only those of the part that the program's argument names.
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
        std::string label = "Part " + std::to_string(number) + ":";
        record(label);
        auto started = std::chrono::steady_clock::now();
        auto answer = (number == 1 ? part1 : part2)(input).text;
        std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - started;
        std::cout.flush();
        char took[32];
        std::snprintf(took, sizeof took, " (%.3f us)", time.count());
        std::string line = label + " " + (answer ? *answer + took : "None");
        if (record(line)) continue;
        if (line.find('\n') != std::string::npos) line = label + "\n" + *answer;
        std::printf("\n%s\n", line.c_str());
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
