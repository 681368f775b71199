"""A picture of Xvfb's screen. WebKit's own screenshot command often never answers."""

import struct
import zlib


def as_png(dump, top, width, height):
    """Crops an XWD file, whose pixels are blue, green, red and a spare byte."""
    header = struct.unpack_from(">20I", dump)
    start, stride = header[0] + 12 * header[19], header[12]
    rows = bytearray()
    for y in range(top, top + height):
        pixels = dump[start + y * stride : start + y * stride + 4 * width]
        row = bytearray(3 * width)
        row[0::3], row[1::3], row[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        rows += b"\0" + row
    size = struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + size, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )
