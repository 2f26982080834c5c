import { cleanText, truncate } from '~/lib/text';
import { maxMessageLength, occasions, type PrintChoices } from '../print-choices';
import type { QrCode } from '../printed-keepsake';
import { box, centered, imageBlock, qrCode, fontSizeToFit } from './blocks';
import { ornament } from './ornament';
import { portraitPanel, type PortraitSubject } from './portrait-panel';
import type { Block, Layout, Sheet } from './sheet';

/** One landscape sheet, folded down the middle. */
export function cardSheets(
  subject: PortraitSubject,
  code: QrCode | null,
  { occasion, message }: PrintChoices,
  page: Pick<Layout, 'width' | 'height' | 'margin'>,
): Sheet[] {
  const half = { width: page.width / 2 - 2 * page.margin, height: page.height - 2 * page.margin - 1 };
  const spread = (left: Block, right: Block): Block[] => [
    box({ flexDirection: 'row', justifyContent: 'space-between' }, [left, right]),
  ];
  const text = truncate(cleanText(message), maxMessageLength);
  const textWidth = half.width - 40;

  const front = portraitPanel(subject, { ...half, greeting: occasions[occasion].greeting });
  const back = box({ ...half, alignItems: 'center', justifyContent: 'flex-end', padding: 24 }, [
    code && qrCode(code, 84),
    code && centered('Scan to visit the memorial', 9, { color: 'soft' }),
  ]);
  const emblem = box({ ...half, alignItems: 'center', justifyContent: 'center' }, [
    imageBlock({ animal: 'other', theme: subject.pet.theme }, 96, 96),
  ]);
  const inside = box({ ...half, alignItems: 'center', justifyContent: 'center' }, [
    ornament(subject.colors.accent, 120),
    // The space below is for a signature, or for the whole message when it is written by hand.
    box({ width: textWidth, marginTop: 22, marginBottom: text ? 70 : 380 }, [
      text !== '' && centered(text, fontSizeToFit(text, 15, textWidth, 360, 1.7), { leading: 1.7 }),
    ]),
  ]);
  return [
    { label: 'Outside: the back and the front', blocks: spread(back, front) },
    { label: 'Inside', blocks: spread(emblem, inside) },
  ];
}
