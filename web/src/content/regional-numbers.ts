// Generated from the Python sources by `make types`. Don't edit.
// biome-ignore-all format: it is generated.

/** The numbers that each region says in its own way. */
export const REGIONAL_NUMBERS: Record<string, Record<string, string>> = {
  "southern": {"21": "hăm mốt", "22": "hăm hai", "23": "hăm ba", "24": "hăm bốn", "25": "hăm lăm", "26": "hăm sáu", "27": "hăm bảy", "28": "hăm tám", "29": "hăm chín"},
  "northern": {"24": "hai mươi tư", "34": "ba mươi tư", "44": "bốn mươi tư", "54": "năm mươi tư", "64": "sáu mươi tư", "74": "bảy mươi tư", "84": "tám mươi tư"},
};
