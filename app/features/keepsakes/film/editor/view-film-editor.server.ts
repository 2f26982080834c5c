import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { ownMediaItemFrom } from '~/features/media/media-item-from-row.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import { defaultWords } from '../default-words.server';
import { filmFormatIds } from '../film-format';
import { filmSounds } from '../film-queries.server';
import { readFilmSettings } from '../film-row.server';
import { readFilmContent } from '../read-film-content.server';
import { storyboardOf } from '../storyboard/storyboard-of.server';
import { readVideoStatus } from '../video/video-status.server';
import { wordFieldsOf } from './change-words.server';
import type { FilmEditorView } from './film-editor-view';
import { findUndrawable } from './find-undrawable.server';
import { readMemoryList, readPictureList } from './read-film-lists.server';

export async function viewFilmEditor(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  query: URLSearchParams,
): Promise<FilmEditorView> {
  const { db } = ctx;
  const { memorial } = grant;
  const { choices, onPage } = await readFilmSettings(db, grant);
  const format = filmFormatIds.find((id) => id === query.get('format')) ?? choices.format;
  const [tall, wide] = await Promise.all([
    readFilmContent(ctx, grant, choices, 'tall'),
    readFilmContent(ctx, grant, choices, 'wide'),
  ]);
  const content = { tall, wide }[format];
  const storyboards = { tall: storyboardOf(tall), wide: storyboardOf(wide) };
  const [pictures, memories, sounds, undrawable, video] = await Promise.all([
    readPictureList(db, grant, { content, choices, query }),
    readMemoryList(db, grant, { content, choices, query }),
    filmSounds(db, grant).selectAll().orderBy('position').execute(),
    findUndrawable(content),
    readVideoStatus(ctx, grant, format),
  ]);

  return {
    memorialId: memorial.id,
    viewPath: sharePath(memorial),
    pet: content.pet,
    mainPhoto: content.mainPhoto,
    storyboard: storyboards[format],
    lengths: { tall: storyboards.tall.duration, wide: storyboards.wide.duration },
    video,
    onPage,
    privacy: memorial.privacy,
    hasPassword: memorial.hasPassword,
    pictures,
    memories,
    words: wordFieldsOf(memorial, choices),
    defaultWords: defaultWords(memorial),
    undrawable,
    music: content.music,
    sounds: sounds.map(ownMediaItemFrom),
  };
}
