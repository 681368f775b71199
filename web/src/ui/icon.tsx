const PATHS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  book: "M12 6.5Q8 3.5 3 5v14q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5zM12 6.5v14",
  board: "M3 4h18v12H3zM8 21l4-5 4 5M7 9h6M7 12h10",
  bot: "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2zM12 8V4M9 13v1M15 13v1",
  card: "M4 3h16v18H4zM4 9h16M4 15h16M9.3 3v18M14.7 3v18",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  paper: "M6 3h8l4 4v14H6zM9 14l2.2 2.2L15 12",
  pause: "M8 5v14M16 5v14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  gift: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8Q6 8 6.5 5T12 8q5-6 5.5-3T12 8",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3q-7 9 0 18 7-9 0-18z",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  mic: "M12 3a3 3 0 013 3v5a3 3 0 01-6 0V6a3 3 0 013-3zM5.5 11a6.5 6.5 0 0013 0M12 18v3",
  people:
    "M9 5a3.2 3.2 0 100 6.4A3.2 3.2 0 009 5zM3 20q0-5.5 6-5.5t6 5.5M16 5.5q4 3 0 5.8M18 15q3 1 3 5",
  picture: "M4 5h16v14H4zM4 16l5-5 6 8M13 16l3-3 4 4M15.5 9h.01",
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  house: "M3 11l9-7 9 7M6 9.5V20h12V9.5M10 20v-5h4v5",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7l3.5 3.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  next: "M9 5l7 7-7 7",
  unplugged: "M3 9q9-7 18 0M7 13.5q5-4 10 0M12 18.5h.01M5 4l15 16",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9q2.4 3 0 6M18.5 6q5 6 0 12",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  swap: "M8 4L4 8l4 4M4 8h15M16 12l4 4-4 4M20 16H5",
  text: "M4 5h16v11h-8l-4 4v-4H4zM8 9h8M8 12h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
