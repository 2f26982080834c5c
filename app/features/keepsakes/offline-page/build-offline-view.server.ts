import { buildLifeView } from '~/features/memorial-page/life/build-life-view';
import type { Pet } from '~/features/memorials/memorial';
import { readGender } from '~/features/memorials/pets/gender';
import { defaultTheme, isTheme } from '~/features/memorials/themes';
import { isShownIn, shownCounts } from '~/features/tributes/candles-and-flowers/offering-counts';
import type { Memory } from '~/features/tributes/memories/memory';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type {
  ExportedDedication,
  ExportedFile,
  ExportedFilm,
  ExportedMediaItem,
  ExportedMemory,
  ExportedPlainItem,
  ExportedWords,
  ExportHead,
} from '../export/export-format';
import type { ListSummary, OfflineMediaItem, OfflineMemory, OfflineScene, OfflineView } from './offline-view';
import { timelinePictures } from './timeline-pictures.server';

export function buildOfflineView(exported: ExportHead): Omit<OfflineView, keyof ListSummary> {
  const { theme, shows } = exported.settings;
  const pet: Pet = {
    ...exported.pet,
    gender: readGender(exported.pet.gender),
    theme: isTheme(theme) ? theme : defaultTheme,
  };
  const album = exported.album.map(toOfflineMediaItem);
  const covers = exported.album.filter(({ kind, veiled }) => kind === 'photo' && !veiled);
  const cover = covers.find((item) => item.cover) ?? covers.toSorted(byAddedAt)[0];

  return {
    pet,
    mainPhoto: cover ? toOfflineMediaItem(cover, 0) : null,
    counts: shownCounts(exported.counts, pet.phase),
    life: buildLifeView(pet, exported.life, timelinePictures(album, pet, exported.exportedAt), shows),
    photos: album.filter(({ kind }) => kind === 'photo'),
    videos: album.filter(({ kind }) => kind === 'video'),
    audio: album.filter(({ kind }) => kind === 'audio' && shows.audio),
    thanks: exported.thanks && isShown(exported, exported.thanks) ? exported.thanks : null,
    filmVideos: exported.filmVideos,
    publishedAt: exported.publishedAt,
    exportedAt: exported.exportedAt,
  };
}

/** Those of a page that are shown, newest first. `earlier` is how many the pages before it showed. */
export function offlineMemories(
  exported: ExportHead,
  page: ExportedMemory[],
  earlier: number,
): OfflineMemory[] {
  return page
    .filter((memory) => isShown(exported, memory))
    .map((memory, index) => ({
      number: earlier + index + 1,
      name: memory.name,
      text: replacePastedCharacters(memory.text),
      writtenAt: memory.writtenAt,
      loved: memory.loved,
      photos: [...memory.photos, ...memory.albumPhotos.flatMap((place) => exported.album[place] ?? [])].map(
        toOfflineMediaItem,
      ),
      recording: memory.recording && toOfflineMediaItem(memory.recording, 0),
      replies: memory.replies.filter((reply) => isShown(exported, reply)),
    }))
    .reverse();
}

/** Like `offlineMemories`. */
export function offlineDedications(
  exported: ExportHead,
  page: ExportedDedication[],
  earlier: number,
): Memory[] {
  return page
    .filter(
      (dedication) => isShown(exported, dedication) && isShownIn(exported.pet.phase, dedication.offering),
    )
    .map(({ name, text, offering, status, writtenAt }, index) => ({
      name,
      text,
      offering,
      status,
      id: String(earlier + index),
      createdAt: writtenAt,
    }))
    .reverse();
}

export function offlineScenes({ album }: ExportHead, film: ExportedFilm | null): OfflineScene[] {
  return (film?.onPage ? film.scenes[film.onPage] : []).map(({ picture, words }) => {
    const item = picture === null ? undefined : album[picture];
    return { picture: item ? toOfflineMediaItem(item, 0) : null, words };
  });
}

function isShown({ settings }: ExportHead, { status, ownersOnly }: ExportedWords): boolean {
  return settings.shows.tributes && status === 'approved' && (!ownersOnly || settings.privacy === 'private');
}

function toOfflineMediaItem(item: ExportedMediaItem, index: number): OfflineMediaItem {
  const { kind, caption, width, height, color } = item;
  const still = urlOf(item, kind === 'photo' ? 'picture' : 'poster');
  return {
    id: String(index),
    path: still ?? '',
    isFile: true,
    kind,
    caption,
    addedBy: item.addedBy,
    dated: item.date,
    width,
    height,
    color,
    original: urlOf(item, 'original'),
    featured: item.featured,
    motion: (item.motion && urlOf(item.motion, 'playable')) ?? undefined,
    ...(item.frame && { frame: item.frame }),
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

function urlOf({ files }: ExportedPlainItem, role: ExportedFile['role']): string | null {
  const file = files.find((candidate) => candidate.role === role);
  return file ? file.path.split('/').map(encodeURIComponent).join('/') : null;
}

function byAddedAt(a: ExportedMediaItem, b: ExportedMediaItem): number {
  return a.addedAt.localeCompare(b.addedAt);
}
