// Values that KataGo 1.16.4 gives with kata-raw-nn 0.
#include <gtest/gtest.h>

#include <array>

#include "net/forward_pass.h"
#include "net/inputs.h"
#include "net/outputs.h"
#include "plain_network.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

struct Answer {
  float win;
  float lead;
  std::string best;
  float prior;
};

struct Reference {
  int side;
  double komi;
  std::vector<std::string> handicap;
  std::string moves;
  std::array<int, kSpatialInputs> ones;
  Answer b6;
  Answer b10;

  Position position() const {
    Grid setup(Size::square(side));
    for (const std::string& stone : handicap) setup.set(at(setup, stone), Cell::Black);
    Position position(setup, handicap.empty() ? Colour::Black : Colour::White, komi);
    play_all(position, moves);
    return position;
  }
};

std::array<Reference, 4> references() {
  // clang-format off
  return {{
    {9, 7, {}, "E5 C4",
     {81, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0},
     {0.4777F, 0.160F, "D3", 0.2422F}, {0.4239F, -0.338F, "D3", 0.3363F}},
    {9, 5.5, {}, "D5 E5 E6 F6 E4 F4 A1 G5 F5 A2 C3 E5",
     {81, 5, 5, 2, 3, 3, 1, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 1, 5, 6, 0, 0},
     {0.5288F, 0.633F, "E7", 0.5038F}, {0.8379F, 2.734F, "F7", 0.5909F}},
    {13, 7.5, {}, "C4 D4 D3 N1 E3 A13 D5 E4 pass",
     {169, 4, 4, 0, 4, 2, 0, 0, 0, 0, 1, 1, 1, 1, 4, 4, 3, 0, 4, 4, 0, 0},
     {0.0970F, -13.509F, "K4", 0.1672F}, {0.0070F, -15.278F, "K10", 0.2697F}},
    {19, 0.5, {"D4", "Q16"}, "Q4",
     {361, 2, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 0, 0},
     {0.8401F, 20.097F, "D17", 0.4146F}, {0.9799F, 20.245F, "C16", 0.2207F}},
  }};
  // clang-format on
}

void expect_answer(const NetworkOutputs& outputs, const Position& position, const Answer& answer,
                   float lead_tolerance) {
  const Evaluation found = decode_outputs(outputs, {&position});
  const auto best = std::ranges::max_element(found.policy);
  const Size size = position.size();
  EXPECT_EQ(vertex_name(size.point_at(static_cast<int>(best - found.policy.begin())), size), answer.best);
  EXPECT_NEAR(*best, answer.prior, 1e-3);
  EXPECT_NEAR(found.win, answer.win, 1e-3);
  EXPECT_NEAR(found.lead, answer.lead, lead_tolerance);
}

void expect_references(const std::shared_ptr<const Network>& network, Answer Reference::* answer) {
  for (const Reference& reference : references()) {
    SCOPED_TRACE(reference.moves);
    const Position position = reference.position();
    const NetworkInputs inputs = encode_inputs({&position});
    expect_answer(run_plainly(network->weights(), inputs), position, reference.*answer, 0.002F);
    for (const Kernels& kernels : runnable_kernels()) {
      SCOPED_TRACE(kernels.name);
      ForwardPass pass(network, kernels, inputs.width, inputs.height);
      expect_answer(pass.run(inputs), position, reference.*answer, 0.01F);
    }
  }
}

TEST(Reference, InputPlanesHaveTheSameOnes) {
  for (const Reference& reference : references()) {
    const Position position = reference.position();
    std::array<int, kSpatialInputs> ones{};
    for (const std::uint32_t bits : encode_inputs({&position}).planes) {
      for (std::size_t plane = 0; plane < ones.size(); ++plane) ones[plane] += ((bits | 1) >> plane) & 1;
    }
    EXPECT_EQ(ones, reference.ones) << reference.moves;
  }
}

TEST(Reference, B6AnswersAsInKataGo) {
  expect_references(b6(), &Reference::b6);
}

TEST(Reference, B10AnswersAsInKataGo) {
  if (!b10()) GTEST_SKIP() << "no " << kB10File << " beside the network";
  expect_references(b10(), &Reference::b10);
}

}  // namespace
TEST(ReferenceUnderOtherRules, HasKataGosWinAndLeadForWhite) {
  Position position(Size::square(9), 6.5);
  play_all(position, "D5 E5 E6 F6 E4 F4 A1 G5 F5 A2 C3 E5 B2");
  for (const auto& [rules, win, lead] : {std::tuple{"japanese", 0.944062, 7.272},
                                         {"chinese", 0.932188, 6.773},
                                         {"aga", 0.931321, 6.714},
                                         {"new-zealand", 0.932055, 6.755},
                                         {"tromp-taylor", 0.934112, 6.865}}) {
    position.set_rules(rules_named(rules));
    const Evaluation found = real_network().evaluate({&position});
    EXPECT_NEAR(found.win, win, 2e-4) << rules;
    EXPECT_NEAR(found.lead, lead, 1e-2) << rules;
  }
}

}  // namespace ponnuki::testing
