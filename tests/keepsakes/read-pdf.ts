import jsQR from 'jsqr';
import * as mupdf from 'mupdf';
import { expect } from 'vitest';

export async function downloadPdf(person, { path }, keepsake, choices = {}) {
  const response = await person.get(`${path}/print/${keepsake}/pdf?${new URLSearchParams(choices)}`);
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return readPdf(response.bytes);
}

export function readPdf(bytes) {
  const document = mupdf.Document.openDocument(bytes, 'application/pdf');
  const pages = Array.from({ length: document.countPages() }, (_, index) =>
    readPage(document.loadPage(index)),
  );
  return {
    pages,
    text: pages.map((page) => page.text).join(' '),
    pictures: pages.flatMap((page) => page.pictures),
  };
}

function readPage(page) {
  const glyphs = [];
  const pictures = [];
  const device = new mupdf.Device({
    fillText: (text, placement) =>
      text.walk({
        showGlyph: (font, matrix, id) => {
          const [x, y] = mupdf.Matrix.concat(matrix, placement).slice(4);
          glyphs.push({ id, x, y, font: font.getName() });
        },
      }),
    fillImage: (image, [width, , , height]) =>
      void pictures.push({
        drawn: Math.abs(width / height),
        stored: image.getWidth() / image.getHeight(),
        pixels: image.getWidth(),
      }),
  });
  page.run(device, mupdf.Matrix.identity);
  device.close();
  const lines = page.toStructuredText().asText();
  return {
    size: page.getBounds().slice(2).map(Math.round),
    lines: lines.split('\n').filter(Boolean),
    text: lines.replace(/\s+/g, ' '),
    glyphs,
    pictures,
    png: () =>
      Buffer.from(page.toPixmap(mupdf.Matrix.scale(2, 2), mupdf.ColorSpace.DeviceRGB, false).asPNG()),
    scan() {
      const pixmap = page.toPixmap(mupdf.Matrix.scale(2.5, 2.5), mupdf.ColorSpace.DeviceRGB, false);
      const rgb = pixmap.getPixels();
      const rgba = new Uint8ClampedArray((rgb.length / 3) * 4).fill(255);
      for (let at = 0; at < rgb.length; at++) rgba[at + Math.floor(at / 3)] = rgb[at];
      return jsQR(rgba, pixmap.getWidth(), pixmap.getHeight(), { inversionAttempts: 'dontInvert' })?.data;
    },
  };
}
