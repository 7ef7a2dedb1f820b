#include <iostream>

#include "tools/headless/cli/command_line.hpp"

int main(int argc, char** argv) {
  return headless::run_command_line(argc, argv, std::cout, std::cerr);
}
