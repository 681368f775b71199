// thaibingo/server/http/pictures.py has the same.
export const MOST_PICTURES = 100;
export const MOST_BYTES = 60_000;
export const LONGEST_SIDE = 512;
