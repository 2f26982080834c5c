import { createHash } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { Frame } from '~/features/media/framing/frame';
import type { MediaItem } from '~/features/media/media-item';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { portraitUrl, type Memorial, type Phase } from '~/features/memorials/memorial';
import type { AnimalKind } from '~/features/memorials/pets/animal-kinds';
import type { Gender } from '~/features/memorials/pets/gender';
import { lifeDates } from '~/features/memorials/pets/life-dates';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { defaultTheme, type Theme } from '~/features/memorials/themes';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Language } from '~/lib/language/languages';
import type { ImageDetails } from '~/lib/page-meta';
import { cardWords } from './card-words';
import { cardSize } from './share-card-layout';

/** Increase it when the design changes, so that apps fetch every card again. */
const designVersion = 2;

/** Everything that a card shows. Equal values give identical images. */
export interface ShareCard {
  name: string;
  phase: Phase;
  language: Language;
  gender: Gender;
  dates: string | null;
  theme: Theme;
  kind: AnimalKind;
  /** Its `color` is not drawn. It gives the card a new version when the photo's colors are mended. */
  photo: {
    id: string;
    width: number;
    height: number;
    color: string;
    rotation: number;
    frame?: Frame | undefined;
  } | null;
}

/**
 * The image for a link preview. A page that is not open to everyone with its URL gets a generic image, which
 * reveals nothing about the pet.
 */
export function linkPreview(
  grant: Grant<'view'>,
  mainPhoto: MediaItem | null,
  origin: string,
): { imageUrl: string; imageDetails?: ImageDetails } {
  if (!grant.can('seeShareCard')) return { imageUrl: origin + portraitUrl('other', defaultTheme, 'jpg') };
  const card = shareCardFor(grant.memorial, mainPhoto);
  const alt = inLanguage(card.language, () => [
    card.photo
      ? t`A photo of ${{ petName: card.name }}`
      : cardWords(card.gender)[card.phase].drawingAlt(card.name),
    card.dates,
  ]);
  return {
    imageUrl: `${origin}${href('/memorial/:id/share-card.jpg', { id: grant.memorial.id })}?v=${shareCardVersion(card)}`,
    imageDetails: { ...cardSize, type: 'image/jpeg', alt: alt.filter(Boolean).join('. ') },
  };
}

export function shareCardFor(pet: Memorial, photo: MediaItem | null): ShareCard {
  return {
    name: pet.name,
    phase: pet.phase,
    language: pet.language,
    gender: pet.gender,
    dates: inLanguage(pet.language, () => lifeDates(pet)),
    theme: pet.theme,
    kind: animalKindOf(pet.species),
    photo:
      photo && !photo.veiled
        ? {
            id: photo.id,
            width: photo.width,
            height: photo.height,
            color: photo.color,
            rotation: photo.rotation ?? 0,
            frame: photo.frame,
          }
        : null,
  };
}

export function shareCardVersion(card: ShareCard): string {
  return createHash('sha256')
    .update(JSON.stringify([designVersion, card]))
    .digest('base64url')
    .slice(0, 22);
}
