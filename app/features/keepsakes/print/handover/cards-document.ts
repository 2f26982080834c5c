import { t } from '@lingui/core/macro';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import type { SignedLine } from '~/features/sharing/handover/handover-lines.server';
import { formatDate } from '~/lib/dates/partial-date';
import { inLanguage } from '~/lib/language/in-language.server';
import { directionOf, type Language } from '~/lib/language/languages';
import { portraitOf } from '../portrait';
import { paperColors } from '../paper-colors';
import { papers, type PrintChoices } from '../print-choices';
import type { PrintDocument, PrintPicture } from '../print-document';
import { greetingFor } from '../print-wording';
import type { QrCode } from '../qr-code';
import { cardWording } from './card-wording';
import template from './templates/cards.typ?raw';
import invitation from './templates/invitation.typ?raw';
import message from './templates/message.typ?raw';

export interface PrintedPractice {
  id: string;
  name: string;
  contact: string;
  /** `png` is in base 64. */
  logo: { png: string; width: number; height: number } | null;
}

export interface HandoverCard {
  pet: Pet;
  language: Language;
  isPrivate: boolean;
  photo: MediaItem | null;
  note: string;
  lines: SignedLine[];
  fromName: string;
  practice: PrintedPractice | null;
  qrCode: QrCode;
  /** Where the code is typed. */
  address: string;
  code: string;
  lastDay: string;
}

/** Each card is one side of one sheet, folded in quarters. */
export function cardsDocument(cards: HandoverCard[], paperName: PrintChoices['paper']): PrintDocument {
  const paper = papers[paperName];
  const described = cards.map((card, index) =>
    inLanguage(card.language, () => describeCard(card, `${index}-`, paper.width / 2)),
  );
  const pictures = described.flatMap((card) => card.pictures);
  const texts = cards.map(({ pet, note, lines }) =>
    [pet.name, note, ...lines.flatMap(({ name, text }) => [name, text])].join('\n'),
  );
  return {
    sources: { 'main.typ': template, 'invitation.typ': invitation, 'message.typ': message },
    data: {
      title: cards.length === 1 ? t`A card for the family` : t`Cards for families`,
      paper,
      cards: described.map(({ data }) => data),
    },
    pictures: [...new Map(pictures.map((picture) => [picture.file, picture])).values()],
    passages: texts.map((text) => ({
      where: t({ message: 'the card', comment: 'Names the place of some words, in a list' }),
      text,
    })),
    extraMemory: texts.reduce((sum, text) => sum + fittingMemory(text), 0),
  };
}

/** Scripts that are shaped, and words that must be split, cost far more each time that a size is tried. */
const costlyToFit = /[^\p{ASCII}\p{Script=Latin}\p{Script=Han}]|[!-~]{20,}/gu;

function fittingMemory(text: string): number {
  return 700_000 + 4000 * (text.length - text.replace(costlyToFit, '').length);
}

function describeCard(
  card: HandoverCard,
  filePrefix: string,
  width: number,
): { data: object; pictures: PrintPicture[] } {
  const { pet, practice } = card;
  const front = portraitOf(pet, card.photo, greetingFor(pet), width, filePrefix);
  const logo = practice && logoPicture(practice, width);
  const wording = cardWording();
  const { free, scan, visit, turnOver } = wording;
  return {
    data: {
      lang: card.language.slice(0, 2),
      direction: directionOf(card.language),
      colors: paperColors(pet.theme),
      portrait: front.portrait,
      note: card.note,
      lines: card.lines.map(({ name, text }) => ({ name, text })),
      from: {
        label: wording.from,
        name: practice?.name ?? card.fromName,
        contact: practice?.contact ?? '',
        logo: logo?.file ?? null,
      },
      invitation: {
        heading: wording.headings[pet.phase](pet.name),
        offer: card.isPrivate ? wording.privateOffer : wording.sharedOffer,
        lastDay: wording.lastDay(formatDate(card.lastDay)),
        qrCode: card.qrCode,
        address: card.address,
        code: card.code,
        ...{ free, scan, visit, turnOver },
      },
    },
    pictures: logo ? [...front.pictures, logo] : front.pictures,
  };
}

/** A JPEG, which is what a photo becomes, would blur a logo's lettering. */
function logoPicture({ id, logo }: PrintedPractice, width: number): PrintPicture | null {
  if (!logo) return null;
  const size = `width="${logo.width}" height="${logo.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="data:image/png;base64,${logo.png}"/></svg>`;
  return { file: `logo-${id}.svg`, source: { svg }, width };
}
