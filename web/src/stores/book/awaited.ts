import { remembered } from "../../base/storage";

/** Whether the server may hold results for this book. Only then does every page load the collector. */
export const isHomeworkAwaited = remembered<boolean>("homeworkAwaited", false);
