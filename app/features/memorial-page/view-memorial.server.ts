import { readRecovery } from '~/features/accounts/guests/recovery-links.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { knownWriterName } from '~/features/accounts/session/writer.server';
import { readFeaturedAlbum } from '~/features/media/album/read-album.server';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { listAudio } from '~/features/media/recording/list-audio.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { creatorOf } from '~/features/memorials/creator.server';
import { dailyQuote } from '~/features/memorials/daily-quote.server';
import { petOf, sharePath } from '~/features/memorials/memorial';
import { hasTakedowns } from '~/features/moderation/takedowns/list-takedowns.server';
import { remindedMemorialIds } from '~/features/notifications/reminders/reminders.server';
import { takeArrival } from '~/features/sharing/handover/accepting/just-accepted.server';
import { readWhoAsked } from '~/features/sharing/invitations/who-asked.server';
import { linkPreview } from '~/features/sharing/link-preview/share-card.server';
import { isOnWall } from '~/features/sharing/prepared-by/prepared-by';
import { readPracticeChoices } from '~/features/sharing/prepared-by/read-practice-choices.server';
import { readSendDetails } from '~/features/sharing/send/read-send-details.server';
import { takeJustOffered } from '~/features/tributes/candles-and-flowers/just-offered.server';
import { readOfferingCounts } from '~/features/tributes/candles-and-flowers/read-offering-counts.server';
import { waysToAdd } from '~/features/tributes/memories/memory';
import { readWall } from '~/features/tributes/memories/read-wall.server';
import { wallRights } from '~/features/tributes/memories/wall-rights.server';
import { today } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import { replacementsInLanguage } from '~/platform/content-folder.server';
import { viewLife } from './life/view-life.server';
import { describeMemorial } from './memorial-meta';
import type { MemorialView } from './memorial-view';
import { pageQuery } from './page-query';

export async function viewMemorial(
  ctx: RequestContext,
  grant: Grant<'view'>,
  url: URL,
): Promise<MemorialView> {
  const { memorial } = grant;
  const query = pageQuery(url.searchParams);
  const editor = grant.grantFor('edit');
  const [{ holdBack, preparedBy, ...creator }, can, mainPhoto, album, counts, wall, dedications] =
    await Promise.all([
      creatorOf(ctx, grant),
      wallRights(ctx, grant),
      mainPhotoOf(ctx.db, grant),
      readFeaturedAlbum(ctx, grant),
      readOfferingCounts(ctx, grant).catch((error: unknown) => {
        ctx.log.error({ err: error }, 'Candles and flowers could not be counted');
        return { candles: 0, flowers: 0 };
      }),
      readWall(ctx, grant, 'wall', query.get('before')),
      readWall(ctx, grant, 'dedications', query.get('namesBefore')),
    ]);
  const owner = grant.grantFor('creditPractice');
  const practiceChoices = owner && (await readPracticeChoices(ctx.db, owner));

  return {
    id: memorial.id,
    pet: petOf(memorial),
    ...(await viewLife(ctx, grant)),
    shows: memorial.shows,
    mainPhoto,
    album,
    albumLink: grant.can('addMedia') ? 'add' : 'see',
    audio: await listAudio(ctx, grant),
    mediaRemovals: memorial.mediaRemovals,
    counts,
    wall,
    dedications,
    showsEarlierNames: query.has('namesBefore'),
    justOffered: takeJustOffered(ctx.cookies, memorial.id),
    opened: {
      way: waysToAdd.find((way) => way === query.get('add')),
      replyTo: query.get('reply') ?? undefined,
    },
    writerName: knownWriterName(ctx),
    askedBy: await readWhoAsked(ctx, grant),
    canFollow: grant.can('follow'),
    ...(grant.can('prepare') && { isAtDesk: true }),
    quote:
      memorial.phase === 'living'
        ? null
        : dailyQuote(memorial.species, today(), replacementsInLanguage(ctx.replacements).dailyQuotes),
    today: today(),
    shareUrl: url.origin + sharePath(memorial),
    ...linkPreview(grant, mainPhoto, url.origin),
    preview: {
      ...inLanguage(memorial.language, () => describeMemorial(memorial)),
      language: memorial.language,
    },
    indexed: memorial.privacy === 'public' && memorial.phase === 'memorial' && holdBack !== 'guest',
    creator,
    preparedBy,
    publishedAt: memorial.publishedAt,
    can,
    owned: editor && {
      phase: memorial.phase,
      privacy: memorial.privacy,
      hasPassword: memorial.hasPassword,
      holdBack,
      hasTakedowns: await hasTakedowns(ctx, editor),
      send: await readSendDetails(ctx, editor, query),
      hasReminder: (await remindedMemorialIds(ctx, ctx.account?.id ?? '')).includes(memorial.id),
      needsWayBack: (await readRecovery(ctx))?.saved === false,
      arrival: await takeArrival(ctx, editor),
      practice: practiceChoices && { isOnWall: isOnWall(practiceChoices, memorial.phase) },
    },
  };
}
