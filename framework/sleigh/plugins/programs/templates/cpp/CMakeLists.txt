cmake_minimum_required(VERSION 3.20)
project(advent CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Each day is a program, such as y2021_day01.
file(GLOB days CONFIGURE_DEPENDS src/y*/day*.cpp)
foreach(day ${days})
  string(REGEX REPLACE ".*/(y[0-9]+)/(.*)\\.cpp" "\\1_\\2" name ${day})
  add_executable(${name} ${day})
  target_include_directories(${name} PRIVATE include)
endforeach()
