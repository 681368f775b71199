import { createContext } from "preact";

/** The saved lesson whose settings are being edited. It takes each change as it is made. */
export const LessonId = createContext<string | undefined>(undefined);
