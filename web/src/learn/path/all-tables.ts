/** Import this before anything but the first lesson is dealt or shown. */
import drills from "virtual:path-drills";
import words from "virtual:path-words";
import { setTables } from "./drills";

setTables(words, drills);

export default true;
