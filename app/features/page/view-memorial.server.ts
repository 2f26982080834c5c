import type { Visit } from '~/features/accounts/visit.server';
import { listPhotos } from '~/features/media/list-photos.server';
import { photoUrl } from '~/features/media/picture';
import { isListed, type Grant } from '~/features/memorials/access.server';
import { dailyQuote } from '~/features/memorials/daily-quote.server';
import { petOf, portraitUrl, sharePath } from '~/features/memorials/memorial';
import { kindOf } from '~/features/memorials/pet-types';
import { readCounts } from '~/features/tributes/leave-offering.server';
import { readWall } from '~/features/tributes/read-wall.server';
import { today } from '~/lib/time';
import type { MemorialView } from './memorial-view';

export async function viewMemorial(visit: Visit, grant: Grant<'view'>, url: URL): Promise<MemorialView> {
  const { memorial } = grant;
  const [photos, counts, wall] = await Promise.all([
    listPhotos(visit, grant),
    readCounts(visit, grant).catch((error: unknown) => {
      visit.log.error({ err: error }, 'Candles and flowers could not be counted');
      return { candles: 0, flowers: 0 };
    }),
    readWall(visit, grant, url.searchParams.get('before')),
  ]);

  return {
    id: memorial.id,
    pet: petOf(memorial),
    favorites: {},
    photos,
    counts,
    wall,
    quote: dailyQuote(memorial.species, today(), visit.replacements.dailyQuotes),
    shareUrl: url.origin + sharePath(memorial),
    imageUrl:
      url.origin +
      (photos[0] ? photoUrl(photos[0]) : portraitUrl(kindOf(memorial.species), memorial.theme, 'jpg')),
    indexed: isListed(memorial),
    publishedAt: memorial.publishedAt,
    can: {
      write: grant.can('write'),
      skipApproval: grant.can('skipApproval'),
      moderate: grant.can('moderate'),
    },
    owned: grant.can('edit') ? { privacy: memorial.privacy } : null,
  };
}
