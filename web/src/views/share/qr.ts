import { encode } from "uqr";
import { rectangle } from "../../board/drawing/shapes.ts";

/** The bytes that the largest QR code holds, at the lowest level of error correction. */
export const QR_CAPACITY = 2953;
/** The white border that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** The dark modules as path data, on a square of `size`. Undefined for a link that is too long. Links are ASCII. */
export function qrCodeOf(link: string): { size: number; d: string } | undefined {
  if (link.length > QR_CAPACITY) return undefined;
  const { size, data } = encode(link, { border: QUIET_ZONE, boostEcc: true });
  return { size, d: data.flatMap((row, y) => row.map((dark, x) => (dark ? rectangle(x, y, 1, 1) : ""))).join("") };
}
