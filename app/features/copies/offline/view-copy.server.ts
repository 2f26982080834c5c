import { presentLife } from '~/features/life/present-life';
import type { Pet } from '~/features/memorials/memorial';
import { isTheme } from '~/features/memorials/themes';
import type { CopyFile, CopyItem, MemorialCopy } from '../format';
import type { OfflineItem, OfflineView } from './offline-view';
import { timelinePictures } from './timeline-pictures.server';

export function viewCopy(copy: MemorialCopy): OfflineView {
  const { theme, shows } = copy.settings;
  const pet: Pet = { ...copy.pet, theme: isTheme(theme) ? theme : 'lavender' };
  const album = copy.album.map(itemFrom);
  const covers = copy.album.filter(({ kind, veiled }) => kind === 'photo' && !veiled);
  const cover = covers.find((item) => item.cover) ?? covers.toSorted(byAdding)[0];
  const memories = shows.tributes ? copy.memories.filter(({ status }) => status === 'approved') : [];

  return {
    pet,
    mainPhoto: cover ? itemFrom(cover, 0) : null,
    counts: copy.counts,
    life: presentLife(pet, copy.life, timelinePictures(album, pet, copy.exportedAt), shows),
    photos: album.filter(({ kind }) => kind === 'photo'),
    videos: album.filter(({ kind }) => kind === 'video'),
    audio: album.filter(({ kind }) => kind === 'audio' && shows.audio),
    memories: memories.map((memory) => ({ ...memory, photos: memory.photos.map(itemFrom) })).reverse(),
    publishedAt: copy.publishedAt,
    exportedAt: copy.exportedAt,
  };
}

function itemFrom(item: CopyItem, index: number): OfflineItem {
  const { kind, caption, width, height, color } = item;
  const still = urlOf(item, kind === 'photo' ? 'picture' : 'poster');
  return {
    id: String(index),
    path: still ?? '',
    isFile: true,
    kind,
    caption,
    dated: item.date,
    width,
    height,
    color,
    original: urlOf(item, 'original'),
    ...(item.veiled && { veiled: true }),
    ...(kind !== 'photo' && {
      recording: {
        url: urlOf(item, 'playable'),
        durationMs: item.durationMs ?? 0,
        hasPoster: still !== null,
        playsEverywhere: false,
        converting: false,
      },
    }),
  };
}

function urlOf({ files }: CopyItem, role: CopyFile['role']): string | null {
  const file = files.find((candidate) => candidate.role === role);
  return file ? file.path.split('/').map(encodeURIComponent).join('/') : null;
}

function byAdding(a: CopyItem, b: CopyItem): number {
  return a.addedAt.localeCompare(b.addedAt);
}
