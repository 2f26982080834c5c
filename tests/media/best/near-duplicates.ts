import sharp from 'sharp';
import { averageColor } from '~/features/media/photo/average-color.server';
import { areNearDuplicates } from '~/features/media/photo/fingerprint/fingerprint';
import { makeFingerprint } from '~/features/media/photo/fingerprint/make-fingerprint.server';
import { variantsOf } from './scenes';

export async function likenessOf(picture: Buffer) {
  const { width, height } = await sharp(picture).metadata();
  return { width, height, color: await averageColor(picture), fingerprint: await makeFingerprint(picture) };
}

/** Names each variant that is not recognized, and each pair of the given pictures that is taken for one. */
export async function findMistakes(pictures: Record<string, Buffer>) {
  const [missed, confused, seen] = [[], [], []];
  for (const [name, picture] of Object.entries(pictures)) {
    const { first, variants } = await variantsOf(
      await sharp(picture).flatten({ background: '#ffffff' }).png().toBuffer(),
    );
    const likeness = await likenessOf(first);
    for (const [how, variant] of Object.entries(variants))
      if (!areNearDuplicates(likeness, await likenessOf(variant))) missed.push(`${name}, ${how}`);
    for (const other of seen)
      if (areNearDuplicates(likeness, other.likeness)) confused.push(`${name} and ${other.name}`);
    seen.push({ name, likeness });
  }
  return { missed, confused };
}
