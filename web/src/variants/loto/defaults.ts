/** What the page chooses for a party. The protocol's own defaults are plainer. */

export const PARTY = { verses: "spoken", numberWords: "southern" } as const;

export const WITH_BIG_SCREEN = { sound: "screen" } as const;

export const WHILE_PRESENTING = { hostPlays: false } as const;
