import type { BoardView } from "../../base/protocol";
import { BANDS } from "./card";

const CELL = 110;
const BAND = 64;
const MARGIN = 30;
const INK = "#2a170c";

/** The card without its crosses, as a PNG. */
export async function cardImage(cells: BoardView["cells"]): Promise<Blob> {
  await document.fonts.load("700 1em Sarabun", BANDS.join(""));
  const canvas = document.createElement("canvas");
  canvas.width = 9 * CELL + 2 * MARGIN;
  canvas.height = 9 * CELL + 3 * BAND + 2 * MARGIN;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const blank = getComputedStyle(document.documentElement).getPropertyValue("--blank");
  Object.assign(pen, {
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: INK,
    lineWidth: 3,
  });

  function box(x: number, y: number, width: number, height: number, colour: string) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  }
  function write(text: string, size: number, x: number, y: number) {
    pen.fillStyle = INK;
    pen.font = `700 ${size}px Sarabun, sans-serif`;
    pen.fillText(text, x, y);
  }
  function heading(text: string, top: number) {
    pen.save();
    pen.beginPath();
    pen.rect(MARGIN, top + 10, 9 * CELL, BAND - 20);
    pen.clip();
    pen.beginPath();
    for (let x = -BAND; x < canvas.width; x += 16) {
      pen.moveTo(x, top);
      pen.lineTo(x + BAND, top + BAND);
      pen.moveTo(x + BAND, top);
      pen.lineTo(x, top + BAND);
    }
    Object.assign(pen, { strokeStyle: blank, lineWidth: 2 }).stroke();
    pen.restore();
    box(canvas.width / 2 - 170, top + 2, 340, BAND - 4, "#fffaf0");
    write(text, 40, canvas.width / 2, top + BAND / 2);
  }

  box(0, 0, canvas.width, canvas.height, "#fffaf0");
  cells.forEach((symbols, row) => {
    const y = MARGIN + row * CELL + (Math.floor(row / 3) + 1) * BAND;
    if (row % 3 === 0) heading(BANDS[row / 3] ?? "", y - BAND);
    symbols.forEach((symbol, col) => {
      const x = MARGIN + col * CELL;
      box(x, y, CELL, CELL, symbol ? "white" : blank);
      pen.strokeRect(x, y, CELL, CELL);
      if (symbol) write(symbol, 72, x + CELL / 2, y + CELL / 2);
    });
  });
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
