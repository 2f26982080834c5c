import { t } from '@lingui/core/macro';
import { portraitSvg } from '~/features/artwork/portrait';
import { cleanText, truncate } from '~/lib/text';
import { cardKindFor } from './card-occasions';
import { paperColors } from './paper-colors';
import { portraitOf } from './portrait';
import { maxMessageLength, papers, type PrintChoices } from './print-choices';
import type { PrintDocument } from './print-document';
import { printWording } from './print-wording';
import type { PrintContent } from './printed-keepsake';
import template from './templates/card.typ?raw';

const emblemWidth = 96;

/** One landscape sheet, folded down the middle. */
export function cardDocument({ pet, photo, code }: PrintContent, choices: PrintChoices): PrintDocument {
  const paper = papers[choices.paper];
  const { greeting } = cardKindFor(pet, choices.occasion);
  const { title, scanCaption } = printWording()[pet.phase];
  const { portrait, pictures } = portraitOf(pet, photo, greeting, paper.height / 2);
  const message = truncate(cleanText(choices.message), maxMessageLength);
  return {
    sources: { 'main.typ': template },
    data: {
      title: title(pet.name),
      paper,
      colors: paperColors(pet.theme),
      portrait,
      message,
      emblemWidth,
      code: choices.withCode ? code : null,
      scanCaption,
    },
    pictures: [
      ...pictures,
      { file: 'emblem.svg', source: { svg: portraitSvg('other', pet.theme) }, width: emblemWidth },
    ],
    passages: [
      {
        where: t({ message: 'the name', comment: 'Names the place of some words, in a list' }),
        text: pet.name,
      },
      { where: t`the message`, text: message },
    ],
  };
}
