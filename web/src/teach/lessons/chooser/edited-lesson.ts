import { createContext } from "preact";

/** The saved lesson whose settings are being edited, if any. It takes each change as it is made. */
export const EditedLesson = createContext<{ id?: string; name: string }>({ name: "" });
