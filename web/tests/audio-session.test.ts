import { expect, test, vi } from "vitest";
import { beHeardInSilentMode, makeWayForMicrophone } from "../src/sound/audio-session";

test("calls are heard in silent mode, but never at an open microphone's cost", () => {
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  beHeardInSilentMode();
  expect(audioSession.type).toBe("playback");

  const [closeOne, closeOther] = [makeWayForMicrophone(), makeWayForMicrophone()];
  closeOne();
  beHeardInSilentMode();
  expect(audioSession.type).toBe("auto");

  closeOther();
  beHeardInSilentMode();
  expect(audioSession.type).toBe("playback");
});
