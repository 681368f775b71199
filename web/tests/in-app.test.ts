import { expect, test } from "vitest";
import { appAround } from "../src/base/in-app";
import { worksFromHome } from "../src/teach/homework/teacher/addresses";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
const WEB_VIEW = "Mozilla/5.0 (Linux; Android 14; SM-A546E; wv) Chrome/138.0 Mobile Safari/537.36";

test.each([
  [`${IPHONE} Mobile/15E148 Safari Line/14.9.0`, "LINE"],
  [`${WEB_VIEW} Line/14.9.1/IAB`, "LINE"],
  [`${IPHONE} Mobile/15E148 Zalo iOS/502 ZaloTheme/light`, "Zalo"],
  [`${WEB_VIEW} Zalo android/12100720`, "Zalo"],
  [`${IPHONE} [FBAN/MessengerForiOS;FBAV/520.0]`, "Messenger"],
  [`${WEB_VIEW} [FB_IAB/FB4A;FBAV/470.0;]`, "Facebook"],
  [WEB_VIEW, ""],
  [`${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, null],
  [`${IPHONE} CriOS/138.0 Mobile/15E148 Safari/604.1`, null],
  [WEB_VIEW.replace("; wv", ""), null],
])("%s is inside %s", (userAgent, app) => {
  expect(appAround(userAgent)).toBe(app);
});

test("homework is not entrusted to a shared address, or a laptop's", () => {
  expect(worksFromHome("https://some-words.trycloudflare.com/")).toBe(false);
  expect(worksFromHome("http://192.168.1.20:3000/")).toBe(false);
  expect(worksFromHome("https://bingo.example/")).toBe(true);
});
