import { createContext } from "preact";

/** What the teacher calls the lesson whose settings are being shown, for its file. */
export const GivenName = createContext("");
