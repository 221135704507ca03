#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include <limits>

#include "support/networks.h"

namespace ponnuki::testing {
namespace {

using ::testing::HasSubstr;

std::string refusal_of(const std::string& file) {
  return read_bytes(file).error_or("it was read");
}

std::string tiny_with(const std::string& old_text, const std::string& new_text) {
  std::string file = TinyNetwork::random(2);
  return file.replace(file.find(old_text), old_text.size(), new_text);
}

std::string gzipped(std::string plain) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, plain.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_in = plain.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

TEST(NetworkReader, ReadsTheShippedNetwork) {
  EXPECT_EQ(b6()->name(), "g170-b6c96-s175395328-d26788732");
  ASSERT_EQ(b6()->weights().blocks.size(), 6);
  EXPECT_FALSE(b6()->weights().blocks[1].pooling);
  EXPECT_TRUE(b6()->weights().blocks[2].pooling);
}

TEST(NetworkReader, BinaryTextAndGzippedFormsAgree) {
  const std::string binary = TinyNetwork::random(2);
  const std::string text = TinyNetwork::random(2, TinyNetwork::Form::Text);
  const Weights expected = read_bytes(binary).value()->weights();
  for (const std::string& file : {gzipped(binary), text, gzipped(text)}) {
    const Weights found = read_bytes(file).value()->weights();
    EXPECT_EQ(found.stem.weights, expected.stem.weights);
    EXPECT_EQ(found.tip.bias, expected.tip.bias);
    EXPECT_EQ(found.value.ownership.weights, expected.value.ownership.weights);
  }
}

TEST(NetworkReader, AFileCutAnywhereIsCalledTruncated) {
  const std::string binary = TinyNetwork::random(1);
  for (const std::string& file : {binary, gzipped(binary)}) {
    for (std::size_t size = 7; size + 1 < file.size(); size += 3) {
      ASSERT_THAT(refusal_of(file.substr(0, size)), HasSubstr("truncated")) << size;
    }
  }
}

TEST(NetworkReader, AFlippedBitIsCalledCorrupt) {
  const std::string file = model_bytes(kB6File);
  for (const std::size_t place : {std::size_t{2}, file.size() / 2, file.size() - 6}) {
    std::string damaged = file;
    damaged[place] ^= 1;
    EXPECT_THAT(refusal_of(damaged), HasSubstr("corrupt")) << place;
  }
}

TEST(NetworkReader, NamesAnotherVersion) {
  EXPECT_THAT(refusal_of(tiny_with("tiny\n8", "tiny\n15")), HasSubstr("version 15, newer"));
  EXPECT_THAT(refusal_of(tiny_with("tiny\n8", "tiny\n5")), HasSubstr("version 5, older"));
}

TEST(NetworkReader, RefusesOtherKindsOfFile) {
  EXPECT_THAT(refusal_of(""), HasSubstr("empty"));
  EXPECT_THAT(refusal_of("<!doctype html>\n<title>Not found</title>"), HasSubstr("not a KataGo network"));
  EXPECT_THAT(refusal_of(gzipped(std::string(1 << 20, '\0'))), HasSubstr("not a KataGo network"));
}

TEST(NetworkReader, RefusesHugeSizesBeforeAllocating) {
  EXPECT_THAT(refusal_of(tiny_with("trunk\n2\n", "trunk\n2000000000\n")), HasSubstr("2000000000 blocks"));
  EXPECT_THAT(refusal_of(tiny_with("trunk\n2\n2\n", "trunk\n2\n999999\n")), HasSubstr("999999 channels"));
  EXPECT_THAT(refusal_of(tiny_with("conv\n5\n", "conv\n99999999\n")), HasSubstr("do not fit"));
  EXPECT_THAT(refusal_of(tiny_with("trunk\n2\n", "trunk\n-2\n")), HasSubstr("not a whole number"));
}

TEST(NetworkReader, NamesWhatIsWrongInside) {
  EXPECT_THAT(refusal_of(tiny_with("dense\n19\n2\n", "dense\n19\n3\n")), HasSubstr("do not fit"));
  EXPECT_THAT(refusal_of(tiny_with("gpool_block", "other_block")), HasSubstr("unknown kind"));
  EXPECT_THAT(refusal_of(tiny_with("1e-20", "-9")), HasSubstr("normalisation"));
  EXPECT_THAT(refusal_of(TinyNetwork::random(2) + "more"), HasSubstr("after its last layer"));
  const auto not_a_number = [] { return std::numeric_limits<float>::quiet_NaN(); };
  EXPECT_THAT(refusal_of(TinyNetwork(2, not_a_number).file()), HasSubstr("not a finite number"));
}

}  // namespace
}  // namespace ponnuki::testing
