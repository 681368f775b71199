"""A teacher's photos, as a phone saves them, and the pictures that a page shows."""

import struct

from playwright.async_api import expect

PLACE = b"Ban Khun Mae, Chiang Mai"
_PAINT = """async ([hue, width, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.fillStyle = `hsl(${hue} 70% 70%)`;
    context.fillRect(0, 0, width, height);
    context.fillStyle = "black";
    context.fillRect(0, 0, width / 4, height);
    const jpeg = await new Promise((got) => canvas.toBlob(got, "image/jpeg"));
    return [...new Uint8Array(await jpeg.arrayBuffer())];
}"""
_DARK_EDGES = """(image) => {
    const context = Object.assign(document.createElement("canvas"), { width: 9, height: 9 })
        .getContext("2d");
    context.drawImage(image, 0, 0, 9, 9);
    const edges = { top: [4, 0], right: [8, 4], bottom: [4, 8], left: [0, 4] };
    const isDark = (edge) => context.getImageData(...edges[edge], 1, 1).data[0] < 40;
    return [image.naturalWidth, image.naturalHeight, ...Object.keys(edges).filter(isDark)];
}"""
_HAND_OVER = """(target, [kind, name, bytes]) => {
    const given = new DataTransfer();
    given.items.add(new File([new Uint8Array(bytes)], name, { type: "image/jpeg" }));
    const how = { bubbles: true, cancelable: true, dataTransfer: given, clipboardData: given };
    target.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, how));
}"""


def _exif():
    """It says to turn the photo a quarter to the right, and where it was taken."""

    def directory(*entries):
        fields = b"".join(struct.pack(">HHII", *entry) for entry in entries)
        return struct.pack(">H", len(entries)) + fields + bytes(4)

    main = directory((0x0112, 3, 1, 6 << 16), (0x8825, 4, 1, 38))
    gps = directory((1, 2, 2, ord("N") << 24), (2, 5, 3, 80), (0x1C, 7, len(PLACE), 104))
    latitude = struct.pack(">6I", 18, 1, 47, 1, 24, 1)
    body = b"Exif\0\0MM\0*\0\0\0\x08" + main + gps + latitude + PLACE
    return struct.pack(">HH", 0xFFE1, len(body) + 2) + body


async def photo(page, name, hue):
    """It is stored on its side. Upright, it is 1200 by 1600 with a black band along the top."""
    data = bytes(await page.evaluate(_PAINT, [hue, 1600, 1200]))
    return {"name": name, "mimeType": "image/jpeg", "buffer": data[:2] + _exif() + data[2:]}


async def add_pictures(page, files, button="Add pictures"):
    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name=button).last.click()
    await (await chooser.value).set_files(files)


def hand_over(kind, target, file):
    """`kind` is drop or paste."""
    return target.evaluate(_HAND_OVER, [kind, file["name"], list(file["buffer"])])


def own_pictures(scope):
    return scope.locator("img.drawing[src^='blob:']")


async def expect_upright(picture):
    await expect(picture).to_have_js_property("complete", True)
    assert await picture.evaluate(_DARK_EDGES) == [384, 512, "top"]
