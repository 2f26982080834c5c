import type { Migration } from 'kysely';
import * as platform from './001-platform';
import * as accounts from './002-accounts';
import * as memorials from './003-memorials';
import * as families from './004-families';
import * as guests from './005-guests';
import * as gallery from './006-gallery';
import * as notifications from './007-notifications';
import * as album from './008-album';
import * as recordings from './009-recordings';
import * as life from './010-life';
import * as albumOrder from './011-album-order';
import * as gentle from './012-gentle';
import * as remembrance from './013-remembrance';
import * as backups from './014-backups';
import * as operators from './015-operators';
import * as uploadParts from './016-upload-parts';
import * as pageVersions from './017-page-versions';
import * as mediaCollections from './018-media-collections';
import * as ownersOnlyMemories from './019-owners-only-memories';
import * as mediaRemovals from './020-media-removals';
import * as unsentMail from './021-unsent-mail';
import * as helpersScreen from './022-helpers-screen';
import * as dedications from './023-dedications';
import * as bestPhotos from './024-best-photos';
import * as rememberingTogether from './025-remembering-together';
import * as badLuck from './026-bad-luck';
import * as clockDoubt from './027-clock-doubt';
import * as wallIndexes from './028-wall-indexes';
import * as livePhotos from './029-live-photos';
import * as searchKeys from './030-search-keys';
import * as zipUploads from './031-zip-uploads';
import * as filmsAndBooks from './032-films-and-books';
import * as filmVideos from './033-film-videos';
import * as livingPets from './034-living-pets';
import * as letters from './035-letters';
import * as captures from './036-captures';
import * as love from './037-love';
import * as livingPetsMail from './038-living-pets-mail';
import * as goodDays from './039-good-days';
import * as goodbyes from './040-goodbyes';
import * as claimedGuests from './041-claimed-guests';
import * as letterCopies from './042-letter-copies';
import * as handovers from './043-handovers';
import * as practices from './044-practices';
import * as languages from './045-languages';

/** Append only: a released migration is never edited, renamed or removed. */
export const migrations: Record<string, Migration> = {
  '001-platform': platform,
  '002-accounts': accounts,
  '003-memorials': memorials,
  '004-families': families,
  '005-guests': guests,
  '006-gallery': gallery,
  '007-notifications': notifications,
  '008-album': album,
  '009-recordings': recordings,
  '010-life': life,
  '011-album-order': albumOrder,
  '012-gentle': gentle,
  '013-remembrance': remembrance,
  '014-backups': backups,
  '015-operators': operators,
  '016-upload-parts': uploadParts,
  '017-page-versions': pageVersions,
  '018-media-collections': mediaCollections,
  '019-owners-only-memories': ownersOnlyMemories,
  '020-media-removals': mediaRemovals,
  '021-unsent-mail': unsentMail,
  '022-helpers-screen': helpersScreen,
  '023-dedications': dedications,
  '024-best-photos': bestPhotos,
  '025-remembering-together': rememberingTogether,
  '026-bad-luck': badLuck,
  '027-clock-doubt': clockDoubt,
  '028-wall-indexes': wallIndexes,
  '029-live-photos': livePhotos,
  '030-search-keys': searchKeys,
  '031-zip-uploads': zipUploads,
  '032-films-and-books': filmsAndBooks,
  '033-film-videos': filmVideos,
  '034-living-pets': livingPets,
  '035-letters': letters,
  '036-captures': captures,
  '037-love': love,
  '038-living-pets-mail': livingPetsMail,
  '039-good-days': goodDays,
  '040-goodbyes': goodbyes,
  '041-claimed-guests': claimedGuests,
  '042-letter-copies': letterCopies,
  '043-handovers': handovers,
  '044-practices': practices,
  '045-languages': languages,
};
