// A preview is laid out without its photos. Each leaves a mark, which is filled when its page is drawn.

const embeddedSvg = /data:image\/svg\+xml;base64,([\w+/=]+)/g;
const mark = /photo:(\d+)(?=")/g;

/** What goes inside the empty SVG that stands for the picture at `index`. */
export function photoLabel(index: number): string {
  return `<desc>photo ${index}</desc>`;
}

/** Typst embeds each SVG as an address. Those of the labeled ones become marks. */
export function markPhotos(drawing: string): { drawing: string; indexes: number[] } {
  const marked = drawing.replace(embeddedSvg, (address, base64: string) => {
    const index = /<desc>photo (\d+)<\/desc>/.exec(atob(base64))?.[1];
    return index ? `photo:${index}` : address;
  });
  const indexes = Array.from(marked.matchAll(mark), ([, index]) => Number(index));
  return { drawing: marked, indexes: [...new Set(indexes)] };
}

export function fillPhotos(drawing: string, jpegs: Map<number, Buffer>): string {
  return drawing.replace(mark, (_, index: string) => {
    const jpeg = jpegs.get(Number(index));
    return jpeg ? `data:image/jpeg;base64,${jpeg.toString('base64')}` : '';
  });
}
