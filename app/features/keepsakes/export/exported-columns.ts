import type { Tables } from '~/platform/database/tables';

// What the complete export of a memorial holds. A new column or table does not
// compile until it is listed here. `tests/keepsakes/exported-columns.test.ts` checks the list against a real
// export and import.

/**
 * An `exported` column has the same value after an import. `exportedAs` is for one that the export holds in
 * another form, or that an import changes on purpose. `leftOut` gives the reason.
 */
type ColumnPolicy = 'exported' | { exportedAs: string } | { leftOut: string };

type ExportedTable =
  'books' | 'films' | 'memorials' | 'lives' | 'memorial_tributes' | 'memories' | 'media' | 'files';

const newId = { leftOut: 'An import makes new ids.' };
const operatorDecision = { leftOut: 'The importing site applies its own takedowns.' };
const workedOutAgain = { leftOut: 'An import works it out again from the original file.' };

export const exportedColumns: { [Table in ExportedTable]: Record<keyof Tables[Table], ColumnPolicy> } = {
  memorials: {
    id: newId,
    owner_id: { leftOut: 'Whoever imports a memorial owns it.' },
    name: 'exported',
    search_name: { leftOut: 'An import works it out again from the name.' },
    search_key: { leftOut: 'An import works it out again from the name.' },
    species: 'exported',
    birth_date: 'exported',
    death_date: 'exported',
    phase: 'exported',
    had_goodbye: { leftOut: 'It only serves the links and open tabs from before the goodbye, on this site.' },
    tribute: 'exported',
    theme: 'exported',
    privacy: { exportedAs: '`settings.privacy`, but an imported memorial starts as private.' },
    custom_url: 'exported',
    guest_posts: 'exported',
    show_timeline: 'exported',
    show_audio: 'exported',
    show_favorites: 'exported',
    show_tributes: 'exported',
    revision: { leftOut: 'It only detects a stale edit form on this site.' },
    version: { leftOut: "It only identifies a page in this site's caches." },
    created_at: { leftOut: 'It is when the draft was begun, which no page shows.' },
    updated_at: { leftOut: 'An import is itself a change.' },
    published_at: 'exported',
    password_hash: { leftOut: 'An export may be passed around, so it holds no secret.' },
    media_removals: { leftOut: 'It only tells pages that are open on this site to look again.' },
    cover_id: { exportedAs: '`cover` on the photo.' },
    deleted_at: { leftOut: 'An imported memorial is never a deleted one.' },
    taken_down: operatorDecision,
  },
  lives: {
    memorial_id: newId,
    story: 'exported',
    homecoming: 'exported',
    favorites: 'exported',
    answers: 'exported',
    milestones: 'exported',
  },
  books: { memorial_id: newId, choices: { exportedAs: '`inBook` on each photo and memory.' } },
  films: {
    memorial_id: newId,
    choices: { exportedAs: '`film`, with places in `album` and `memories` for ids.' },
    on_page: 'exported',
  },
  memorial_tributes: {
    memorial_id: newId,
    candles: 'exported',
    flowers: 'exported',
    love: 'exported',
    updated_at: { leftOut: 'The totals are kept without their history.' },
  },
  memories: {
    id: newId,
    memorial_id: newId,
    writer: { leftOut: "It identifies a visitor's account or browser." },
    offering: 'exported',
    reply_to: { exportedAs: "It is listed in that memory's `replies`, or is `thanks`." },
    loved: 'exported',
    shown_at: { leftOut: "It only decides what this site's followers are told." },
    fingerprint: { leftOut: 'It is made from `writer`, and only detects a repeated request.' },
    name: 'exported',
    text: 'exported',
    status: 'exported',
    owners_only: 'exported',
    taken_down: operatorDecision,
    created_at: 'exported',
  },
  media: {
    id: newId,
    memorial_id: newId,
    filename: 'exported',
    sha256: 'exported',
    width: 'exported',
    height: 'exported',
    color: 'exported',
    kind: 'exported',
    bytes: 'exported',
    caption: 'exported',
    taken_on: 'exported',
    dated: 'exported',
    rotation: 'exported',
    focal_x: 'exported',
    focal_y: 'exported',
    focal_chosen: 'exported',
    frame_x: 'exported',
    frame_y: 'exported',
    frame_zoom: 'exported',
    starred: 'exported',
    captured_as: 'exported',
    fingerprint: workedOutAgain,
    from_family: 'exported',
    writer: { leftOut: "It identifies a visitor's account or browser." },
    added_by: 'exported',
    album_choice: { leftOut: "It only decides who may move a memory's photo into or out of the album." },
    place: { exportedAs: 'The order of `album`.' },
    duration_ms: 'exported',
    playback: workedOutAgain,
    plays_everywhere: workedOutAgain,
    has_poster: workedOutAgain,
    live_photo_id: workedOutAgain,
    motion_id: { exportedAs: "The video is the item's `motion`." },
    reader_version: { leftOut: 'It is listed, but an import reads each file afresh.' },
    veiled: 'exported',
    conversion: workedOutAgain,
    collection: { exportedAs: 'Whether the item is listed in `album`, in a memory or as a `motion`.' },
    memory_id: { exportedAs: "The item is listed in that memory's `photos`, `albumPhotos` or `recording`." },
    counted: { leftOut: "Everything imported counts toward the importer's allowance." },
    taken_down: operatorDecision,
    position: { leftOut: 'An import numbers the items in the order that they are listed.' },
    created_at: 'exported',
  },
  // These describe an original. An import makes the resized and converted files again.
  files: {
    key: { leftOut: "It is a name in this site's file store." },
    media_id: { exportedAs: "The file is listed in that item's `files`." },
    variant: { exportedAs: '`role` on the file.' },
    content_type: 'exported',
    bytes: 'exported',
    sha256: 'exported',
  },
};

const ofAnAccount = 'It belongs to an account, not to a memorial.';
const inGoodDaysFile = 'The complete copy has it in a file apart, `good-days.json`.';
const ofTheSite = "It is for this site's operator, or for its own bookkeeping.";

/** Every other table, and why a memorial's export holds nothing from it. */
export const tablesLeftOut: Record<Exclude<keyof Tables, ExportedTable>, string> = {
  drafts: "Publishing deletes the draft. An account's download holds each draft's fields in `draft.json`.",
  letters: 'They belong to their writer, whose own complete copy holds them in `letters.json`.',
  letter_copies:
    'They only let a writer take words back off this page. The words are in the page’s own copy.',
  letter_photos: 'They go with their letters.',
  good_day_calendars: inGoodDaysFile,
  good_days: inGoodDaysFile,
  good_day_things: inGoodDaysFile,
  co_owners: 'They are accounts on this site.',
  invitations: 'They give access to the memorial on this site.',
  passes: 'They give access to the memorial on this site.',
  memorial_urls: 'Earlier URLs redirect only on this site. The current one is `memorials.custom_url`.',
  offerings: 'The totals of candles, flowers and love are kept without their history.',
  offering_hours: 'The totals of candles, flowers and love are kept without their history.',
  reminders: 'Each belongs to the account that asked for it.',
  reports: "They are for this site's operator.",
  takedowns: "They are the decisions of this site's operator.",
  film_videos: 'A copy holds the videos themselves. An import leaves them to be made again.',
  uploads: 'An unfinished upload is not part of the memorial yet.',
  memory_news: 'It is email that is waiting to be sent.',
  media_news: 'It is email that is waiting to be sent.',
  followers: 'Their addresses were given to this site, and the owners never see them.',
  follower_links: 'They belong to followers.',
  guest_emails: ofAnAccount,
  users: ofAnAccount,
  sessions: ofAnAccount,
  credentials: ofAnAccount,
  verifications: ofAnAccount,
  recovery_links: ofAnAccount,
  email_links: ofAnAccount,
  unsubscribe_links: ofAnAccount,
  notification_settings: ofAnAccount,
  operators: ofTheSite,
  operator_links: ofTheSite,
  operator_log: ofTheSite,
  suspensions: ofTheSite,
  takedown_marks: ofTheSite,
  jobs: ofTheSite,
  unsent_mail: ofTheSite,
  clock: ofTheSite,
  rate_limits: ofTheSite,
  backups: ofTheSite,
};
