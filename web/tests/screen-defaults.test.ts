import { expect, test } from "vitest";
import { type Changed, screenDefaults } from "../src/variants/loto/screen-defaults";

type Room = Parameters<typeof screenDefaults>[1];

/** Returns a function that changes the room, lets the page answer, and gives the settings. */
function party(settings: Room["settings"] = { sound: "everyone", hostPlays: true }) {
  let room: Room = { settings, presents: false, onScreen: false, isLobby: true };
  let changed: Changed = { code: "ROOM" };
  return (news: Partial<Room>) => {
    room = { ...room, ...news };
    const [now, changes] = screenDefaults(changed, room);
    changed = now;
    room.settings = { ...room.settings, ...changes };
    return room.settings;
  };
}

const PLAIN = { sound: "everyone", hostPlays: true } as const;
const HOSTED = { sound: "screen", hostPlays: false } as const;

test("a TV takes the sound and the host's card, and its reload gives neither back", () => {
  const after = party();
  expect(after({})).toEqual(PLAIN);
  expect(after({ onScreen: true })).toEqual(HOSTED);
  expect(after({ onScreen: false })).toEqual(HOSTED);
});

test("the host has the last word, in every later round", () => {
  const after = party();
  after({ onScreen: true });
  after({ settings: PLAIN, onScreen: false });
  expect(after({ onScreen: true })).toEqual(PLAIN);
});

test("a card is taken, and given back to one who stops presenting, only in the lobby", () => {
  const after = party();
  const playing = { isLobby: false };
  expect(after({ ...playing, presents: true, onScreen: true })).toEqual({
    ...HOSTED,
    hostPlays: true,
  });
  expect(after({ isLobby: true })).toEqual(HOSTED);
  expect(after({ ...playing, presents: false })).toEqual(HOSTED);
  expect(after({ onScreen: false })).toEqual({ ...PLAIN, hostPlays: false });
  expect(after({ isLobby: true })).toEqual(PLAIN);
});

test("a host who chose to have no card is never given one", () => {
  const after = party({ ...PLAIN, hostPlays: false });
  after({ presents: true });
  expect(after({ presents: false })).toEqual({ ...PLAIN, hostPlays: false });
});
