import { lazy } from "../../ui/lazy";

export const OpenLesson = lazy(async () => ({
  default: (await import("../../features/voices/lesson-file")).OpenLesson,
}));
