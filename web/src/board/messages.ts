import { translated } from "../lib/language.ts";

export const messages = translated({
  en: {
    board: (rows: number, cols: number) => `Board, ${rows} by ${cols}`,
    cell: (row: number, col: number, content: string, note?: string) =>
      `Row ${row}, column ${col}: ${content}${note ? `, ${note}` : ""}`,
    start: "start",
    door: "door",
    wall: "wall",
    floor: "floor",
    draw: "Draw",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show the whole board",
    panByMouse: "Scroll or Shift-drag to pan. Ctrl-scroll to zoom.",
    panByTouch: "One finger draws. Two fingers pan and zoom.",
    whole: "Whole",
  },
  zh: {
    board: (rows, cols) => `迷宫，${rows} 行 ${cols} 列`,
    cell: (row, col, content, note) => `第 ${row} 行第 ${col} 列：${content}${note ? `，${note}` : ""}`,
    start: "起点",
    door: "门",
    wall: "墙",
    floor: "空地",
    draw: "画笔",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整个迷宫",
    panByMouse: "滚动滚轮或按住 Shift 拖动可平移，Ctrl + 滚轮可缩放。",
    panByTouch: "单指绘制，双指平移、缩放。",
    whole: "整个",
  },
});

export type Messages = typeof messages.en;

/** The key to the board's colours. */
export const keyMessages = translated({
  en: {
    wall: "wall",
    light: "light",
    dark: "dark",
    reached: "in reach",
    outOfReach: "out of reach",
    deadEnd: "dead end",
    sunk: "sunk",
    heat: "times entered",
  },
  zh: {
    wall: "墙",
    light: "浅色格",
    dark: "深色格",
    reached: "走得到",
    outOfReach: "走不到",
    deadEnd: "死胡同",
    sunk: "已塌陷",
    heat: "访问次数",
  },
});
