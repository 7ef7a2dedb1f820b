// revs-trial: runs a model driver on every track, with many seeds, and prints how it got on.

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/test_driver.hpp"
#include "tools/drive/trial.hpp"
#include "tools/headless/frontend/files.hpp"

namespace {

using headless::InputError;
using support::TrialResult;

constexpr const char* kUsage = R"(Usage: revs-trial MODEL SEEDS DISC... [KEY=VALUE...] [--census]
The first disc gives the program, and all give their tracks. Each KEY is a core option. With
revs_start=race each seed is one race; otherwise it is two timed laps of practice.
--census adds a line of overlaps, sideways jumps, time close to a car, and winners.
Models: expert)";

constexpr std::size_t kPracticeLaps = 2;

TrialResult drive(const std::string& model, int seed, support::Trial& trial,
                  const revs::Settings& settings) {
  if (model == "expert") {
    support::TestDriver driver(settings.play, support::kExpertStyle);
    return trial.run(driver, kPracticeLaps);
  }
  const support::Beginner* const beginner = support::find_beginner(model);
  if (!beginner) throw InputError("there is no model called " + model);
  support::ClumsyDriver driver(*beginner, seed);
  driver.show_line(
      [&trial]() -> const revs::RacingLine& { return trial.session().race().racing_line(); });
  return trial.run(driver, kPracticeLaps);
}

/// One player drives every seed on every track, so their pace carries over from each to the next.
TrialResult attempt(const std::string& model, int seed, const std::vector<revs::Disc>& discs,
                    const revs::Settings& settings, revs::Career& career) {
  support::Trial trial(discs, settings);
  trial.profile().read_file();
  trial.profile().keep_career(career);
  TrialResult result = drive(model, seed, trial, settings);
  career = trial.profile().career();
  return result;
}

void report_census(const std::vector<TrialResult>& results, revs::LapPace pace) {
  support::Census::Counts sum;
  std::string winners;
  for (const TrialResult& result : results) {
    sum.rivals_into_player += result.census.rivals_into_player;
    sum.player_into_rivals += result.census.player_into_rivals;
    sum.rivals_into_rivals += result.census.rivals_into_rivals;
    sum.jumps += result.census.jumps;
    sum.ticks += result.census.ticks;
    sum.close_ticks += result.census.close_ticks;
    winners += ' ' + std::to_string(result.winner + 1);
  }
  std::printf(
      "  overlaps: rival into player %d, player into rival %d, rivals %d; jumps %d; close %d%%; "
      "pace %.1f; winners%s\n",
      sum.rivals_into_player, sum.player_into_rivals, sum.rivals_into_rivals, sum.jumps,
      100 * sum.close_ticks / std::max(sum.ticks, 1), pace.count / 10.0, winners.c_str());
  std::fflush(stdout);
}

void report(const std::string& track, const std::vector<TrialResult>& results, bool race) {
  std::vector<int> times;
  std::string places;
  int laps = 0;
  int clean = 0;
  int crashes = 0;
  int contacts = 0;
  for (const TrialResult& result : results) {
    for (const TrialResult::Lap& lap : result.laps) {
      if (lap.hundredths != 0) times.push_back(lap.hundredths);
      clean += lap.clean ? 1 : 0;
      ++laps;
    }
    crashes += result.crashes;
    contacts += result.contacts;
    places += result.finished ? ' ' + std::to_string(result.place) : " out";
  }
  std::sort(times.begin(), times.end());
  if (times.empty()) times.push_back(0);
  std::printf("%-15s clean laps %d/%d, best %.1f s, median %.1f s, crashes %d", track.c_str(),
              clean, laps, times[0] / 100.0, times[times.size() / 2] / 100.0, crashes);
  if (race) std::printf(", contacts %d, places%s", contacts, places.c_str());
  std::printf("\n");
  std::fflush(stdout);
}

void run(const std::vector<std::string>& arguments) {
  int seeds = 0;
  const std::string& count = arguments[1];
  const char* const end = count.data() + count.size();
  if (std::from_chars(count.data(), end, seeds).ptr != end || seeds <= 0)
    throw InputError("SEEDS must be a positive number, not " + count);

  support::Options options;
  bool wants_census = false;
  std::vector<revs::Disc> discs;
  for (auto word = arguments.begin() + 2; word != arguments.end(); ++word) {
    const std::size_t equals = word->find('=');
    if (word->rfind("revs_", 0) == 0 && equals != std::string::npos) {
      options[word->substr(0, equals)] = word->substr(equals + 1);
    } else if (*word == "--census") {
      wants_census = true;
    } else {
      discs.push_back(revs::examine_disc(headless::read_file(*word), *word));
    }
  }
  revs::Settings settings = support::settings_of(support::for_robots(options));
  const std::optional<revs::Content> content = revs::gather_game(discs);
  if (!content) throw InputError(discs.empty() ? "no disc was given" : discs[0].problem);
  const bool race = settings.play.start == revs::Start::kRace;
  if (!race) settings.play.start = revs::Start::kPractice;
  settings.play.players = 1;

  revs::Career career;
  const revs::CircuitId only = settings.play.circuit;
  for (const revs::TrackFile& track : content->tracks) {
    if (only != revs::CircuitId::kNone && only != track.id) continue;
    settings.play.circuit = track.id;
    std::vector<TrialResult> results;
    for (int seed = 1; seed <= seeds; ++seed)
      results.push_back(attempt(arguments[0], seed, discs, settings, career));
    report(track.name, results, race);
    if (wants_census) report_census(results, career.pace(settings.play.seats[0].aids));
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) {
    std::cerr << kUsage;
    for (const support::Beginner& model : support::kBeginners) std::cerr << ", " << model.name;
    std::cerr << '\n';
    return 2;
  }
  try {
    run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "revs-trial: " << error.what() << '\n';
    return 2;
  }
}
