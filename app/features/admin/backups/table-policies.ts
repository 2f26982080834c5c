import type { Tables } from '~/platform/database/tables';

interface TablePolicy {
  /** A table that is left out says why a restored site is better off without its rows. */
  backup: 'rows' | { leftOut: string };
  /**
   * `with`: erasing a memorial, an account or a practice, as listed, deletes all of its rows in this table.
   * Erasing an account or a practice also erases its memorials. `otherwise` says what happens to the rows instead.
   */
  erased: { with: ('memorial' | 'account' | 'practice')[] } | { otherwise: string };
}

const ofMemorial: TablePolicy = { backup: 'rows', erased: { with: ['memorial'] } };
const ofAccount: TablePolicy = { backup: 'rows', erased: { with: ['account'] } };
const ofBoth: TablePolicy = { backup: 'rows', erased: { with: ['memorial', 'account'] } };
const ofPractice: TablePolicy = { backup: 'rows', erased: { with: ['practice'] } };

/**
 * How each table is backed up and erased. `table-policies.test.ts` checks every entry against the real schema
 * and a real erasure.
 */
export const tablePolicies: Record<keyof Tables, TablePolicy> = {
  users: ofAccount,
  sessions: ofAccount,
  credentials: ofAccount,
  verifications: ofAccount,
  recovery_links: ofAccount,
  email_links: ofAccount,
  guest_emails: ofAccount,
  notification_settings: ofAccount,
  unsubscribe_links: ofAccount,
  operators: ofAccount,
  suspensions: ofAccount,
  letters: ofAccount,
  letter_photos: ofAccount,
  letter_copies: ofAccount,
  memorials: ofBoth,
  co_owners: ofBoth,
  good_day_calendars: ofBoth,
  good_days: ofBoth,
  good_day_things: ofMemorial,
  memories: ofBoth,
  memory_news: ofBoth,
  media_news: ofBoth,
  followers: ofBoth,
  follower_links: ofMemorial,
  reminders: ofBoth,
  lives: ofMemorial,
  books: ofMemorial,
  films: ofMemorial,
  film_videos: ofMemorial,
  invitations: ofMemorial,
  passes: ofMemorial,
  drafts: ofMemorial,
  memorial_tributes: ofMemorial,
  offerings: ofMemorial,
  offering_hours: ofMemorial,
  media: ofMemorial,
  files: ofMemorial,
  reports: ofMemorial,
  handovers: ofBoth,
  used_handovers: ofMemorial,
  handover_lines: ofMemorial,
  practices: ofPractice,
  practice_logos: ofPractice,
  practice_staff: ofAccount,
  practice_suspended_staff: ofAccount,
  practice_invitations: ofAccount,
  practice_cards: ofPractice,
  practice_fingerprints: {
    backup: 'rows',
    erased: { otherwise: 'It outlasts its page, and goes after three years or when the practice is closed.' },
  },
  practice_credits: ofMemorial,
  uploads: {
    backup: { leftOut: 'An unfinished upload starts again, since its bytes are not yet a stored file.' },
    erased: { with: ['memorial'] },
  },
  memorial_urls: {
    backup: 'rows',
    erased: { otherwise: 'The address stays reserved, and no longer names its memorial.' },
  },
  takedowns: {
    backup: 'rows',
    erased: { otherwise: 'It outlives its memorial, so that the same thing cannot be posted again.' },
  },
  takedown_marks: { backup: 'rows', erased: { otherwise: 'Only hashes, which go with their takedown.' } },
  operator_links: { backup: 'rows', erased: { otherwise: 'A link names no one, and ends when it is used.' } },
  operator_log: { backup: 'rows', erased: { otherwise: 'The record of what operators did is kept.' } },
  jobs: { backup: 'rows', erased: { otherwise: 'A job is deleted when it is done.' } },
  unsent_mail: { backup: 'rows', erased: { otherwise: 'It holds only random ids, and no address.' } },
  clock: {
    backup: { leftOut: 'A restored site works out from its jobs and accounts when it last ran.' },
    erased: { otherwise: 'It holds nothing about a person.' },
  },
  rate_limits: {
    backup: { leftOut: 'The counts are stale by the time of a restore.' },
    erased: { otherwise: 'A job clears each count when its period ends.' },
  },
  backups: {
    backup: { leftOut: 'A restored site has yet to be backed up, and must not think that it has been.' },
    erased: { otherwise: 'It holds nothing about a person.' },
  },
};
