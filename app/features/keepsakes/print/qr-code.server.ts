import { href } from 'react-router';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { QrCode } from './qr-code';

/** The blank margin that the QR standard asks for, in squares. */
const border = 4;

/**
 * Encodes the URL with the memorial's id, since a custom URL can be retired and an engraving cannot change.
 */
export function qrCodeOf({ baseUrl }: Platform, grant: Grant<'edit'>): Promise<QrCode> {
  return qrCodeFor(`${baseUrl}${href('/memorial/:id', { id: grant.memorial.id })}`);
}

export async function qrCodeFor(address: string): Promise<QrCode> {
  const { default: qrcode } = await import('qrcode');
  const { modules } = qrcode.create(address, { errorCorrectionLevel: 'Q' });
  let path = '';
  for (let row = 0; row < modules.size; row++) {
    const squares = modules.data.slice(row * modules.size, (row + 1) * modules.size).join('');
    for (const { index, 0: run } of squares.matchAll(/1+/g))
      path += `M${index + border} ${row + border}h${run.length}v1h-${run.length}z`;
  }
  return { address, size: modules.size + 2 * border, path };
}

/**
 * Draws filled shapes. The library's own SVG uses strokes, which an engraver's software reads as thin lines.
 */
export function qrCodeSvg({ size, path }: QrCode): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="50mm" height="50mm" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><rect width="${size}" height="${size}" fill="#fff"/><path d="${path}"/></svg>\n`;
}
