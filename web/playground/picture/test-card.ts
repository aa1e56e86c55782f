/** The image that every texture holds. */
export function drawTestCard(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const side = height / 8;
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column * side < width; column++) {
      const hue = 160 + (200 * column * side) / width + 6 * row;
      pen.fillStyle = `hsl(${hue} 65% ${((row + column) % 2 ? 62 : 50) - 4 * row}%)`;
      pen.fillRect(column * side, row * side, side + 1, side + 1);
    }
  }
  pen.font = `bold ${Math.min(height / 3.5, width / 5)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = "white";
  pen.fillText("swizzle", width / 2, height / 2);
  return canvas;
}
