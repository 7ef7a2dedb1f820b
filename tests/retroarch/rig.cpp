#include "tests/retroarch/rig.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>

#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

std::string shell_word(const std::string& word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "' ";
}

std::string shell_line(const Command& command, const std::string& output) {
  std::string line;
  for (const std::string& word : command) line += shell_word(word);
  return line + "</dev/null >" + shell_word(output) + "2>&1";
}

bool succeeds(const Command& command, const std::string& output = "/dev/null") {
  return std::system(shell_line(command, output).c_str()) == 0;
}

// Whatever its settings, RetroArch may listen on every interface, so it gets only loopback. With
// process ids of its own too, nothing that the command starts can outlive it.
Command isolated(const Command& command) {
  Command whole = {"unshare", "--net", "--pid", "--fork", "--kill-child"};
  if (geteuid() != 0) whole.emplace_back("--map-root-user");
  whole.insert(whole.end(), {"sh", "-c", R"(ip link set lo up && exec "$@")", "sh"});
  whole.insert(whole.end(), command.begin(), command.end());
  return whole;
}

// A cue may wait for something that never comes. The limit is far above any honest run.
void run_isolated(const std::string& script) {
  if (!succeeds(isolated({"timeout", "--signal=KILL", "240", "sh", "-ec", script})))
    throw std::runtime_error("RetroArch failed or hung");
}

// Goes on once the job has written `text` to the file, and fails if the job ends first.
std::string start_job(const std::string& line, const std::string& file, const std::string& text) {
  return line + " &\nuntil grep -qs " + shell_word(text) + shell_word(file) +
         "; do kill -0 $!; sleep 0.05; done\n";
}

std::string test_name() {
  std::string name = testing::UnitTest::GetInstance()->current_test_info()->name();
  std::replace(name.begin(), name.end(), '/', '-');
  return name;
}

}  // namespace

void Rig::SetUp() {
  for (const char* program : {"retroarch", "dbus-run-session", "unshare", "ip", "timeout", "zip"}) {
    if (!succeeds({"sh", "-c", R"(command -v "$0")", program})) GTEST_SKIP() << "needs " << program;
  }
  if (!succeeds(isolated({"true"}))) GTEST_SKIP() << "needs permission to make a network namespace";
}

void Rig::TearDown() {
  for (const Instance* instance : {&host, &guest}) {
    const std::string log = instance->path("log.txt");
    if (!HasFailure() || !std::filesystem::exists(log)) continue;
    std::istringstream lines(instance->log());
    std::cout << log << ":\n";
    for (std::string line; std::getline(lines, line);) {
      // With no display, SDL complains of every frame.
      if (line.find("[SDL2]") == std::string::npos) std::cout << line << '\n';
    }
  }
  if (const char* folder = std::getenv("REVS_KEEP_RETROARCH")) {
    const std::filesystem::path copy = std::filesystem::path(folder) / test_name();
    std::filesystem::remove_all(copy);
    std::filesystem::create_directories(copy);
    std::filesystem::copy(folder_.path(), copy, std::filesystem::copy_options::recursive);
  }
}

void Rig::run(const std::string& content) {
  run_isolated(shell_line(host.prepare(content), host.path("log.txt")));
}

headless::Picture Rig::play(const std::string& content, const Replay& replay) {
  host.play(replay);
  run(content);
  return host.screenshot();
}

void Rig::run_netplay(const std::string& content, int delay_ms) {
  const std::string host_port = "55435";
  const std::string relay_port = "55436";
  host.add_arguments({"--host", "--port=" + host_port, "--nick=host"});
  guest.add_arguments({"--connect=127.0.0.1", "--port=" + relay_port, "--nick=guest"});
  const Command relay = {REVS_RELAY, relay_port, host_port, std::to_string(delay_ms)};
  // The host listens before its first frame.
  std::string script = start_job(shell_line(host.prepare(content), host.path("log.txt")),
                                 host.path("trace.txt"), "^run ");
  script += "host=$!\n";
  script += start_job(shell_line(relay, scratch("relay.txt")), scratch("relay.txt"), "listening");
  script += shell_line(guest.prepare(content), guest.path("log.txt"));
  run_isolated(script + "\nwait $host");
}

std::string Rig::zip(const std::string& path) const {
  std::string archive = scratch("content.zip");
  if (!succeeds({"zip", "--junk-paths", archive, path})) throw std::runtime_error("zip failed");
  return archive;
}

testing::AssertionResult same_picture(const headless::Picture& screenshot,
                                      const headless::Picture& expected) {
  if (expected.rgb == headless::Bytes(expected.rgb.size())) {
    return testing::AssertionFailure() << "the expected picture is black, which proves nothing";
  }
  if (screenshot == expected) return testing::AssertionSuccess();
  const std::string stem = std::filesystem::absolute(test_name()).string();
  headless::write_png(stem + "-retroarch.png", screenshot);
  headless::write_png(stem + "-headless.png", expected);
  return testing::AssertionFailure()
         << stem << "-retroarch.png differs from " << stem << "-headless.png";
}

}  // namespace retroarch
