import { t } from '@lingui/core/macro';
import { paperColors } from './paper-colors';
import { portraitOf } from './portrait';
import { papers, type PrintChoices } from './print-choices';
import type { PrintDocument } from './print-document';
import { greetingFor, printWording } from './print-wording';
import type { PrintContent } from './printed-keepsake';
import template from './templates/frame.typ?raw';

export function frameDocument({ pet, photo, code }: PrintContent, choices: PrintChoices): PrintDocument {
  const paper = papers[choices.paper];
  const { title, scanCaption } = printWording()[pet.phase];
  const { portrait, pictures } = portraitOf(pet, photo, greetingFor(pet), paper.width);
  return {
    sources: { 'main.typ': template },
    data: {
      title: title(pet.name),
      paper,
      colors: paperColors(pet.theme),
      portrait,
      code: choices.withCode ? code : null,
      scanCaption,
    },
    pictures,
    passages: [
      {
        where: t({ message: 'the name', comment: 'Names the place of some words, in a list' }),
        text: pet.name,
      },
    ],
  };
}
