#include "persistence/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

namespace adjutant {
namespace {

constexpr std::size_t most_inflated = 64'000'000;

using StreamCloser = std::unique_ptr<z_stream, int (*)(z_stream*)>;

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

}  // namespace

Bytes deflated(std::string_view text, std::string_view dictionary) {
    z_stream stream{.next_in = bytes_of(text), .avail_in = static_cast<uInt>(text.size())};
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) throw std::bad_alloc();
    const StreamCloser closer(&stream, deflateEnd);
    if (!dictionary.empty())
        deflateSetDictionary(&stream, bytes_of(dictionary), static_cast<uInt>(dictionary.size()));
    Bytes bytes(deflateBound(&stream, stream.avail_in));
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    return bytes;
}

std::string inflated(const Bytes& bytes, std::string_view dictionary) {
    z_stream stream{.next_in = bytes.data(), .avail_in = static_cast<uInt>(bytes.size())};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    const StreamCloser closer(&stream, inflateEnd);
    std::string text;
    int outcome = Z_OK;
    while (outcome == Z_OK && text.size() < most_inflated) {
        text.resize(stream.total_out + 16'384);
        stream.next_out = reinterpret_cast<Bytef*>(text.data() + stream.total_out);
        stream.avail_out = static_cast<uInt>(text.size() - stream.total_out);
        outcome = inflate(&stream, Z_NO_FLUSH);
        if (outcome == Z_NEED_DICT)
            outcome =
                inflateSetDictionary(&stream, bytes_of(dictionary), static_cast<uInt>(dictionary.size()));
    }
    if (outcome != Z_STREAM_END) throw Damage("a compressed text cannot be read");
    text.resize(stream.total_out);
    return text;
}

}  // namespace adjutant
