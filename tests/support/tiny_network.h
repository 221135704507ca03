#pragma once

#include <functional>
#include <string>
#include <utility>

#include "rules/random.h"

namespace ponnuki::testing {

// Writes the file of a two-block network whose widths are not whole numbers of vectors.
class TinyNetwork {
 public:
  enum class Form { Binary, Text };

  // `weight` gives numbers between -1 and 1.
  TinyNetwork(int channels, std::function<float()> weight, Form form = Form::Binary)
      : weight_(std::move(weight)), form_(form) {
    line("tiny", 8, 22, 19);
    line("trunk", 2, channels, channels, kRegular, 0, kPooled);
    conv(5, 22, channels);
    dense(19, channels);
    line("ordinary_block\nfirst");
    for (int half = 0; half < 2; ++half) {
      activation(channels);
      conv(3, channels, channels);
    }
    line("gpool_block\nsecond");
    activation(channels);
    pooled_conv(3, channels);
    conv(3, kRegular, channels);
    activation(channels);
    heads(channels);
  }

  static std::string random(int channels, Form form = Form::Binary) {
    Random random(1);
    // Six decimals hold these exactly.
    return TinyNetwork(channels, [&] { return static_cast<float>(random.below(9) - 4) / 4; }, form).file();
  }

  const std::string& file() const { return file_; }

 private:
  static constexpr int kRegular = 5;
  static constexpr int kPooled = 3;

  void line(const std::string& name, auto... integers) {
    file_ += name + "\n";
    ((file_ += std::to_string(integers) + "\n"), ...);
  }

  void numbers(int count, float offset, float scale) {
    if (form_ == Form::Binary) file_ += "@BIN@";
    for (int i = 0; i < count; ++i) {
      const float value = offset + scale * weight_();
      file_ += form_ == Form::Text ? std::to_string(value) + " "
                                   : std::string(reinterpret_cast<const char*>(&value), sizeof value);
    }
    file_ += "\n";
  }

  void conv(int side, int inputs, int outputs) {
    line("conv", side, side, inputs, outputs, 1, 1);
    numbers(side * side * inputs * outputs, 0, side == 1 ? 0.25F : 0.125F);
  }

  void dense(int inputs, int outputs) {
    line("dense", inputs, outputs);
    numbers(inputs * outputs, 0, 0.25F);
  }

  void biased(int inputs, int outputs) {
    dense(inputs, outputs);
    line("bias", outputs);
    numbers(outputs, 0, 0.25F);
  }

  void activation(int channels) {
    line("norm", channels);
    line("1e-20", 1, 1);
    for (const float offset : {0.0F, 1.0F, 1.0F, 0.25F}) numbers(channels, offset, 0.25F);
    line("relu");
  }

  void pooled_conv(int side, int channels) {
    conv(side, channels, kRegular);
    conv(side, channels, kPooled);
    activation(kPooled);
    dense(3 * kPooled, kRegular);
    activation(kRegular);
  }

  void heads(int channels) {
    line("policy");
    pooled_conv(1, channels);
    conv(1, kRegular, 1);
    dense(3 * kPooled, 1);
    line("value");
    conv(1, channels, kPooled);
    activation(kPooled);
    biased(3 * kPooled, kRegular);
    line("relu");
    biased(kRegular, 3);
    biased(kRegular, 4);
    conv(1, kPooled, 1);
  }

  std::function<float()> weight_;
  Form form_;
  std::string file_;
};

}  // namespace ponnuki::testing
