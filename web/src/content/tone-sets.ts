// Generated from the Python sources by `make types`. Don't edit.
// biome-ignore-all format: it is generated.

/** Ready values of the setting `tones`. */
export const TONE_SETS: Record<string, string[]> = {
  "mid": ["กา", "ปา", "ตี", "ดู", "โต"],
  "paired": ["คา", "ซี", "ทอ", "พู", "ฟา"],
  "leading": ["มา", "นา", "ยา", "ลี", "วอ"],
  "words": ["ไม้", "ข้าว", "เสือ", "ป่า", "หน้า"],
};
