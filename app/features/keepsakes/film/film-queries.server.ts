import { sql } from 'kysely';
import { albumMedia, picturesOf, type MediaQuery } from '~/features/media/queries/visible-media.server';
import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import { approvedMemories } from '~/features/memorials/queries/visible-memories.server';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Database } from '~/platform/database/database.server';
import { firstLines } from './default-words.server';
import type { Quote } from './film-content';

// What may be in a film. Each gives an owner no more than it gives a visitor.

/** Nothing veiled, since a film cannot wait for a tap, and no video that some browsers cannot play. */
export function filmPictures(db: Database, grant: ReadGrant): MediaQuery {
  return picturesOf(db, grant)
    .where('veiled', '=', 0)
    .where((eb) => eb('kind', '=', 'photo').or('plays_everywhere', '=', 1));
}

export function filmSounds(db: Database, grant: ReadGrant): MediaQuery {
  return albumMedia(db, grant)
    .where('kind', '=', 'audio')
    .where('veiled', '=', 0)
    .where('playback', 'is not', null)
    .where(sql.lit(grant.memorial.shows.audio));
}

export function filmMemories(db: Database, grant: ReadGrant): ReturnType<typeof approvedMemories> {
  return approvedMemories(db, grant, 'wall').where('text', '<>', '');
}

export function quoteFrom({ id, name, text }: Quote): Quote {
  return { id, name: replacePastedCharacters(name), text: firstLines(replacePastedCharacters(text), 130) };
}
