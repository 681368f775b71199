/** A list as a table, and the edits that can be made to it. Each edit gives a new table. */
import type { ListRow, ListTable, RefusalView, Role, Word } from "../../base/protocol";

export type Row = Omit<ListRow, "line"> & { isAnswered?: boolean };

export type Table = {
  roles: Role[];
  rows: Row[];
  doubts: RefusalView[];
  /** The pictures, ours or hers, that were chosen or came with the list. Any other is an emoji. */
  drawings?: string[];
  /** The dictionary gave some of its cells. */
  isFilled?: boolean;
  /** What a second swap brings back. */
  unswapped?: Role[];
  file?: { id: string; name: string; sheets: string[]; sheet: string };
  /** The workbook's other sheets, as they were left. */
  setAside?: Table[];
};

export const FIELDS = ["word", "meaning", "spoken", "roman", "picture"] as const;

/** "moreWords" begins a block beside the first, where "word" would move the role. */
export type RoleChoice = Role | "moreWords";

export function tableFrom(read: ListTable, file?: { id: string; name: string }): Table {
  const { roles, rows, sheets, sheet } = read;
  // The choice of sheet is always on show.
  const doubts = read.doubts.filter(({ code }) => code !== "several_sheets");
  return { roles, rows, doubts, file: file && { id: file.id, name: file.name, sheets, sheet } };
}

export function tableOfWords(words: Word[]): Table {
  const roles = FIELDS.filter((field) => words.some((word) => word[field]));
  const rows = words.map((word) => ({
    cells: roles.map((role) => word[role] ?? ""),
    isKept: true,
  }));
  const drawings = words.flatMap(({ picture = "" }) => (/^[a-z]/.test(picture) ? picture : []));
  return { roles, rows, doubts: [], drawings };
}

/** The importer keeps a picture's name only behind this, since other text may name no picture. */
const DRAWING = "drawing:";

/** A row's cells as the importer is to read them. */
export const cellsToRead = ({ cells }: Row, { roles, drawings }: Table) =>
  cells.map((cell, column) => {
    if (roles[column] === "picture" && drawings?.includes(cell)) return DRAWING + cell;
    return cell.trim().startsWith(DRAWING) && roles[column] === "picture" ? "" : cell;
  });

export const withDrawings = (words: Word[]): Word[] =>
  words.map((word) =>
    word.picture ? { ...word, picture: word.picture.replace(DRAWING, "") } : word,
  );

export const columnsOf = (roles: Role[], role: Role) =>
  roles.flatMap((each, column) => (each === role ? column : []));

/** As the importer pairs them: in order if there is one for each word, and else each after its word. */
export function columnOf(roles: Role[], role: Role, block: number): number | undefined {
  const [words, columns] = [columnsOf(roles, "word"), columnsOf(roles, role)];
  if (columns.length === words.length) return columns[block];
  const [start = 0, end = roles.length] = [block ? words[block] : 0, words[block + 1]];
  return columns.find((column) => column >= start && column < end);
}

/** Which of a row's words a column belongs to. */
export function blockOf(roles: Role[], column: number): number {
  const role = roles[column] ?? "ignored";
  const blocks = columnsOf(roles, "word").map((_, block) => columnOf(roles, role, block));
  return Math.max(0, blocks.indexOf(column));
}

/** With no column of pictures, each row ends in a button that begins one. */
export const offersPictures = (roles: Role[]) =>
  !roles.includes("picture") && columnsOf(roles, "word").length === 1;

const withRoles = (table: Table, roles: Role[]): Table => ({
  ...table,
  roles,
  doubts: [],
  unswapped: undefined,
});

/** If every block has that role already, its nearest column takes this one's role in exchange. */
export function withRole(table: Table, column: number, choice: RoleChoice): Table {
  const roles = [...table.roles];
  const rivals = choice === "moreWords" || choice === "ignored" ? [] : columnsOf(roles, choice);
  const [nearest] = rivals.sort((a, b) => Math.abs(a - column) - Math.abs(b - column));
  if (nearest !== undefined && rivals.length >= columnsOf(roles, "word").length)
    roles[nearest] = roles[column] ?? "ignored";
  roles[column] = choice === "moreWords" ? "word" : choice;
  return withRoles(table, roles);
}

export const canSwap = ({ roles }: Table) =>
  roles.includes("word") && columnsOf(roles, "word").length === columnsOf(roles, "meaning").length;

// How the old word sounds must not be said for the new one.
const SWAPPED: Partial<Record<Role, Role>> = {
  word: "meaning",
  meaning: "word",
  spoken: "ignored",
  roman: "ignored",
};

export function swapped(table: Table): Table {
  const { roles, unswapped } = table;
  const next = unswapped ?? roles.map((role) => SWAPPED[role] ?? role);
  return { ...withRoles(table, next), unswapped: roles };
}

export const missingRole = ({ roles }: Table) => FIELDS.find((role) => !roles.includes(role));

export function withColumn(table: Table): Table {
  const rows = table.rows.map((row) => ({ ...row, cells: [...row.cells, ""] }));
  return { ...withRoles(table, [...table.roles, missingRole(table) ?? "ignored"]), rows };
}

/** A table with no such column gets one at the end of each block. */
export function withColumnInBlocks(table: Table, role: Role): Table {
  if (table.roles.includes(role)) return table;
  const ends = [...columnsOf(table.roles, "word").slice(1), table.roles.length];
  const spread = <T>(items: T[], added: T) =>
    items.flatMap((item, column) => (ends.includes(column + 1) ? [item, added] : [item]));
  const rows = table.rows.map((row) => ({ ...row, cells: spread(row.cells, "") }));
  return { ...table, roles: spread(table.roles, role), rows };
}

function withRow(table: Table, at: number, change: (row: Row) => Partial<Row>): Table {
  const rows = table.rows.map((row, nth) => (nth === at ? { ...row, ...change(row) } : row));
  return { ...table, rows };
}

export const withTick = (table: Table, at: number, isKept: boolean) =>
  withRow(table, at, () => ({ isKept, isAnswered: true }));

/** Ticking them all leaves the header out. */
export function withAllTicks(table: Table, isKept: boolean): Table {
  const rows = table.rows.map((row) => ({ ...row, isKept: isKept && !row.isHeader }));
  return { ...table, rows };
}

export const withCell = (table: Table, at: number, column: number, text: string) =>
  withRow(table, at, ({ cells, isKept, doubt }) => ({
    cells: cells.map((cell, nth) => (nth === column ? text : cell)),
    // A date was left out only until somebody typed what it should be.
    isKept: isKept || doubt?.code === "not_text",
    isAnswered: true,
  }));

/** Shows another sheet of the same workbook, and keeps this one's edits. */
export function withSheet({ setAside = [], ...table }: Table, other: Table): Table {
  const rest = setAside.filter(({ file }) => file?.sheet !== other.file?.sheet);
  return { ...other, setAside: [...rest, table] };
}

/** Words that were added later join the table above them, if their columns are the same. */
export function joined(tables: Table[]): Table[] {
  const result: Table[] = [];
  for (const table of tables) {
    const last = result.at(-1);
    const fits = last && !table.file && table.roles.join() === last.roles.join();
    const drawings = [...(last?.drawings ?? []), ...(table.drawings ?? [])];
    if (fits)
      result[result.length - 1] = { ...last, drawings, rows: [...last.rows, ...table.rows] };
    else result.push(table);
  }
  return result;
}
