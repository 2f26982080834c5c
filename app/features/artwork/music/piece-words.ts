import { t } from '@lingui/core/macro';
import type { PieceId } from './pieces';

export function pieceWords(id: PieceId): { title: string; mood: string } {
  return {
    tender: {
      title: t({ message: 'A Patch of Sun', comment: 'The title of a piano piece' }),
      mood: t({ message: 'Tender and still', comment: 'Describes a piano piece' }),
    },
    waltz: {
      title: t({ message: 'Around the Garden', comment: 'The title of a piano piece' }),
      mood: t({ message: 'A warm, gentle waltz', comment: 'Describes a piano piece' }),
    },
    lullaby: {
      title: t({ message: 'Porch Light', comment: 'The title of a piano piece' }),
      mood: t({ message: 'A quiet lullaby', comment: 'Describes a piano piece' }),
    },
  }[id];
}

export function musicCredit(): string {
  return t`The music was composed for Pawlight by an AI model, and is played on the Salamander Grand Piano samples by Alexander Holm (CC BY 3.0).`;
}
