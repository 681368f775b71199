/** What a teacher's browser does on any page. One module, so that the first load names only one. */
export { addWaitingGames } from "../../../stores/book/games";
export { followBook } from "../../../stores/book/host-copy";
export { collect } from "./collect";
