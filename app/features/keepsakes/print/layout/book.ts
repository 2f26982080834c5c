import type { TimelineEvent } from '~/features/memorial-page/timeline/timeline';
import type { Memory } from '~/features/tributes/memories/memory';
import { formatLongDate } from '~/lib/dates/partial-date';
import type { BookContent, PrintContent, QrCode } from '../printed-keepsake';
import { box, centered, imageBlock, qrCode, textBlock } from './blocks';
import { ornament } from './ornament';
import { photoRows } from './photo-rows';
import { portraitPanel, type PortraitSubject } from './portrait-panel';
import type { Block, Sheet } from './sheet';

export function bookSheets(
  subject: PortraitSubject,
  { photos, book }: PrintContent & { book: BookContent },
  code: QrCode | null,
  space: { width: number; height: number },
): Sheet[] {
  const { pet, colors } = subject;
  const { width } = space;
  const chapter = (title: string, blocks: Block[]): Block[] =>
    blocks.length === 0
      ? []
      : [heading(title, colors.accent), ...blocks, box({ height: 0, marginBottom: 34 }, [])];

  const life = [
    ...chapter('Tribute', pet.tribute ? [centered(pet.tribute, 14, { leading: 1.7, marginTop: 16 })] : []),
    ...chapter('The story', paragraphsOf(book.story)),
    ...chapter('The little things', book.details.map(detail)),
    ...chapter(
      'Timeline',
      book.events.map((event) => timelineRow(event, width)),
    ),
  ];
  const album = chapter('Photos', photoRows(photos, 2, width, 250));
  const memories = chapter(
    'Memories',
    book.memories.flatMap((memory) => memoryBlocks(memory, width)),
  );
  const closing = box({ ...space, alignItems: 'center', justifyContent: 'center' }, [
    imageBlock({ animal: 'other', theme: pet.theme }, 120, 120),
    centered(`Remembering ${pet.name}`, 16, { color: 'accent', marginTop: 18 }),
    code && box({ marginTop: 48 }, [qrCode(code, 96)]),
    code && centered('Scan to visit the memorial', 10, { color: 'soft' }),
    code && centered(code.address, 8, { color: 'soft', marginTop: 2 }),
  ]);

  const sheets: Sheet[] = [
    { label: 'Cover', blocks: [portraitPanel(subject, { ...space, greeting: 'In loving memory of' })] },
    // The space after the last chapter could otherwise start an empty page.
    { label: 'The life', blocks: life.slice(0, -1), flows: true },
    { label: 'Photos', blocks: album.slice(0, -1), flows: true },
    { label: 'Memories', blocks: memories.slice(0, -1), flows: true },
    { label: 'Last page', blocks: [closing] },
  ];
  return sheets.filter(({ blocks }) => blocks.length > 0);
}

function heading(title: string, color: string): Block {
  const blocks = [centered(title, 24, { color: 'accent' }), ornament(color, 96)];
  return box({ alignItems: 'center', gap: 2, marginBottom: 4 }, blocks, 'heading');
}

function paragraphsOf(text: string): Block[] {
  const paragraphs = text.split(/\n{2,}/).filter(Boolean);
  return paragraphs.map((paragraph) => textBlock(paragraph, 11.5, { leading: 1.65, marginTop: 11 }));
}

function detail({ label, text }: BookContent['details'][number]): Block {
  const blocks = [centered(label, 10, { color: 'accent' }), centered(text, 12)];
  return box({ marginTop: 13 }, blocks, isShort(text) ? 'together' : undefined);
}

function timelineRow({ label, title, date }: TimelineEvent, width: number): Block {
  const columns = [
    box({ width: 116 }, [textBlock(label, 11, { color: 'accent', marginTop: 1.5 })]),
    box({ width: width - 200 }, [
      textBlock(title, 12.5),
      textBlock(formatLongDate(date), 9.5, { color: 'soft' }),
    ]),
  ];
  return box(
    { flexDirection: 'row', justifyContent: 'flex-end', gap: 14, marginTop: 13 },
    columns,
    'together',
  );
}

function memoryBlocks({ name, text, photos = [] }: Memory, width: number): Block[] {
  const blocks = [
    textBlock(text, 11.5, { leading: 1.65 }),
    textBlock(`— ${name}`, 10.5, { color: 'accent', marginTop: 3 }),
  ];
  return [
    box({ marginTop: 22 }, blocks, isShort(text) ? 'together' : undefined),
    ...photoRows(photos, 3, width, 140),
  ];
}

/** Whether a text is sure to fit on one page. Only then may its box be kept together. */
function isShort(text: string): boolean {
  return text.length < 500 && text.split('\n').length < 12;
}
