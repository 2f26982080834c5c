import type { Generated } from 'kysely';

// Both databases hold the same values: times are ISO 8601 text in UTC, and flags are 0 or 1.
type Time = string;
export type Flag = 0 | 1;
type TargetKind = 'memorial' | 'media' | 'memory';

export interface Tables {
  users: {
    id: string;
    name: string;
    email: string;
    email_verified: Flag;
    image: string | null;
    is_guest: Generated<Flag>;
    /** The guest who last became this account. A browser may hold unsaved words under that id. */
    claimed_guest_id: string | null;
    contact: Generated<string>;
    /** That of their mail. Null for an account from before there were languages, until its next visit. */
    language: string | null;
    created_at: Time;
    updated_at: Time;
  };
  sessions: {
    id: string;
    user_id: string;
    token: string;
    ip_address: string | null;
    user_agent: string | null;
    expires_at: Time;
    created_at: Time;
    updated_at: Time;
  };
  credentials: {
    id: string;
    user_id: string;
    account_id: string;
    provider_id: string;
    password: string | null;
    created_at: Time;
    updated_at: Time;
  };
  verifications: {
    id: string;
    identifier: string;
    value: string;
    expires_at: Time;
    created_at: Time;
    updated_at: Time;
  };
  recovery_links: {
    token_hash: string;
    user_id: string;
    saved: Generated<Flag>;
    /** 1 if it was made for the guest's confirmed address, and ends with it. */
    mailed: Generated<Flag>;
    created_at: Time;
  };
  /** A guest's confirmed address. It is for mail only, and signs no one in. */
  guest_emails: { user_id: string; email: string };
  email_links: { token_hash: string; user_id: string; email: string; expires_at: Time };
  jobs: {
    id: string;
    kind: string;
    payload: string;
    attempts: Generated<number>;
    /** How many times in a row its process has died while it ran. */
    deaths: Generated<number>;
    /** Jobs of one kind take turns between groups. */
    group_id: Generated<string>;
    run_at: Time;
    /** How far ahead `run_at` was when it was set. */
    wait_ms: Generated<number>;
    lease: string | null;
    /** Cleared when its process is asked to stop, so that the end of that process is not counted as a death. */
    running_since: Time | null;
    last_error: string | null;
    failed_at: Time | null;
    created_at: Time;
  };
  /** Mail that a screen reports on, until the mail server has accepted it. */
  unsent_mail: { topic: string; job_id: string; refused: Generated<Flag> };
  /** One row. Its times are all steady times. */
  clock: {
    id: 1;
    steady_at: Time;
    /** When the machine's clock was last behind. */
    behind_at: Time | null;
    /** How far the machine's clock is ahead, and since when. */
    gap_ms: Generated<number>;
    gap_since: Time | null;
  };
  rate_limits: { key: string; hits: number; resets_at: Time };
  backups: {
    id: string;
    kind: 'command' | 'scheduled';
    started_at: Time;
    /** Extended while the backup runs, so that a backup that crashed stops delaying the removal of files. */
    alive_until: Time;
    /** A successful backup has this set and no `error`. */
    finished_at: Time | null;
    bytes: Generated<number>;
    files: Generated<number>;
    error: string | null;
  };
  operators: { user_id: string; created_at: Time };
  operator_links: { token_hash: string; expires_at: Time };
  operator_log: {
    id: string;
    /** The operator's email address at the time. Empty for the command line. */
    operator: string;
    deed: string;
    subject: string;
    /** The account that the action affected. */
    account_id: string | null;
    reason: string;
    created_at: Time;
  };
  suspensions: { user_id: string; reason: string; created_at: Time };
  /** Open reports only: the operator's decision deletes them. */
  reports: {
    id: string;
    memorial_id: string;
    kind: TargetKind;
    target_id: string;
    fingerprint: string;
    reason: string;
    words: string;
    created_at: Time;
  };
  takedowns: {
    id: string;
    /** Null once the memorial has been erased. */
    memorial_id: string | null;
    kind: TargetKind;
    target_id: string;
    reason: string;
    /** The status that a memory returns to when it is reinstated. */
    earlier_status: Tables['memories']['status'] | null;
    created_at: Time;
  };
  /** Hashes of taken-down content, used to recognize it if it is submitted again. */
  takedown_marks: { takedown_id: string; mark: string };
  memorials: {
    id: string;
    owner_id: string;
    name: Generated<string>;
    /** The name as `foldForSearch` gives it. */
    search_name: Generated<string>;
    /** The name as `searchKey` gives it. */
    search_key: Generated<string>;
    species: Generated<string>;
    gender: 'male' | 'female' | null;
    /** That of its prints and previews. */
    language: Generated<string>;
    birth_date: string | null;
    death_date: string | null;
    phase: Generated<'living' | 'memorial'>;
    had_goodbye: Generated<Flag>;
    tribute: Generated<string>;
    theme: Generated<string>;
    privacy: Generated<string>;
    custom_url: string | null;
    guest_posts: string | null;
    show_timeline: Generated<Flag>;
    show_audio: Generated<Flag>;
    show_favorites: Generated<Flag>;
    show_tributes: Generated<Flag>;
    revision: Generated<number>;
    version: Generated<string>;
    created_at: Time;
    updated_at: Time;
    published_at: Time | null;
    password_hash: string | null;
    cover_id: string | null;
    /** Rises when a picture or sound is removed, veiled or taken down, so that open pages know to drop it. */
    media_removals: Generated<number>;
    /** How often it has been handed over. A grant from before the last time changes nothing. */
    handover_count: Generated<number>;
    deleted_at: Time | null;
    taken_down: Generated<Flag>;
  };
  lives: {
    memorial_id: string;
    story: string;
    homecoming: string | null;
    /** These three are JSON. */
    favorites: string;
    answers: string;
    milestones: string;
  };
  /** `choices` is JSON in both. A memorial has no row until its owner changes something. */
  books: { memorial_id: string; choices: string };
  films: { memorial_id: string; choices: string; on_page: 'tall' | 'wide' | null };
  /** A film has at most one row in each state. */
  film_videos: {
    /** Also the id of its job while it is being made, and of its media row once it is ready. */
    id: string;
    memorial_id: string;
    format: 'tall' | 'wide';
    state: 'making' | 'ready' | 'failed';
    /** The `FilmContent` that it is made from, as JSON. A failed one keeps none. */
    content: string | null;
    percent: Generated<number>;
    /** How many runs of its job met an error that may pass. */
    failures: Generated<number>;
    problem: 'error' | 'memory' | 'disk' | 'allowance' | 'changed' | 'withdrawn' | null;
    /** The memorial's version at which all of its content was last found to be shown. */
    checked_version: string | null;
  };
  /** A letter belongs to its writer, who keeps it whatever becomes of the memorial. */
  letters: {
    id: string;
    user_id: string;
    /** Null once the memorial has been erased. */
    memorial_id: string | null;
    /** The name as the writer last saw it, for when they can no longer see the memorial. */
    pet_name: string;
    text: string;
    /** The day that it was begun, by the writer's own calendar. */
    written_on: string;
    /** 1 while it is saved as it is typed, until the writer presses Save letter. */
    is_draft: Flag;
    revision: Generated<number>;
    created_at: Time;
    updated_at: Time;
  };
  /** One WebP for a letter. It is apart from `media`, so that no query of a memorial's pictures can meet it. */
  letter_photos: {
    key: string;
    letter_id: string;
    bytes: number;
    sha256: string;
    width: number;
    height: number;
  };
  /** That some of a letter was copied to the page. It holds none of the words, and only the letter's writer reads it. */
  letter_copies: {
    letter_id: string;
    destination: 'story' | 'wall' | 'tribute';
    /** What finds them again: the memory's id on the wall, and elsewhere the SHA-256 of the words. */
    mark: string;
    /** Of the words, in UTF-16 code units. */
    length: number;
    created_at: Time;
  };
  /** One person's days for one pet. */
  good_day_calendars: {
    id: string;
    memorial_id: string;
    /** Null for someone else's days that came in a copy. */
    user_id: string | null;
    /** The first name in that copy. An account's own name comes before it. */
    imported_name: Generated<string>;
    /** That of their device at their last save, which tells their date when they have no scripts. */
    time_zone: string | null;
    created_at: Time;
  };
  good_days: {
    calendar_id: string;
    /** By the person's own calendar. */
    date: string;
    mood: 'good' | 'mixed' | 'hard' | null;
    note: string;
    /** A JSON list of the words that were ticked. */
    ticks: string;
    updated_at: Time;
  };
  /** What the owners added to tick. `is_listed` is 0 for a favorite of the page that they took off the list. */
  good_day_things: { memorial_id: string; label: string; is_listed: Flag; position: number };
  co_owners: { memorial_id: string; user_id: string; created_at: Time };
  invitations: {
    id: string;
    memorial_id: string;
    kind: 'family' | 'co-owner' | 'helper';
    token_hash: string;
    sent_to: string | null;
    /** Who it is for, in its maker's words. Only the owners see it. */
    label: Generated<string>;
    /** Null stands for the owner. */
    created_by: string | null;
    created_at: Time;
    expires_at: Time | null;
    ended_at: Time | null;
  };
  /** A memorial that is offered to someone else, and then the giver's record that it was accepted. */
  handovers: {
    id: string;
    /** The memorial's owner until it is accepted: a person, or a practice. */
    giver_id: string;
    /** Null once it is accepted, so that nothing of the giver's leads to the page. */
    memorial_id: string | null;
    /** Only for telling the giver why the page now refuses them. */
    accepted_memorial_id: string | null;
    /** The name as the giver last saw it. */
    accepted_pet_name: Generated<string>;
    /** Empty for a practice, which is shown under its own name. */
    from_name: string;
    note: string;
    /** With the site's secret, it gives the token and the code. */
    seed: string;
    token_hash: string;
    code_hash: string;
    created_at: Time;
    expires_at: Time;
    declined_at: Time | null;
    /** When the giver put away the news that it was accepted. */
    dismissed_at: Time | null;
    accepted_at: Time | null;
  };
  /** Leads from an accepted card to its page. It outlasts the giver's row in `handovers`, whose id it has. */
  used_handovers: { id: string; memorial_id: string; token_hash: string; code_hash: string };
  /** What a practice's staff have signed on a card. `user_id` is whose account typed it. */
  handover_lines: {
    id: string;
    handover_id: string;
    user_id: string | null;
    name: string;
    text: string;
    /** A name in the text that staff have since corrected on the page. */
    old_pet_name: string | null;
    created_at: Time;
  };
  practices: {
    /** Also the id of the user who owns its pages, and whom no one can sign in as. */
    id: string;
    name: string;
    contact: string;
    wording: string;
    /** 1 if it was set up while approval was required, until an operator approves it. */
    awaits_approval: Generated<Flag>;
    verified_at: Time | null;
    suspended_at: Time | null;
    suspension_reason: Generated<string>;
    has_wall: Generated<Flag>;
    /** What its cards were last printed on. */
    paper: Generated<'letter' | 'a4'>;
    created_at: Time;
  };
  practice_logos: {
    key: string;
    practice_id: string;
    bytes: number;
    sha256: string;
    width: number;
    height: number;
  };
  /** An account works at one practice at most. */
  practice_staff: { user_id: string; practice_id: string; is_manager: Flag; created_at: Time };
  /** Who worked at a practice when it was suspended, until that is lifted. It outlasts their leaving. */
  practice_suspended_staff: { user_id: string; practice_id: string };
  practice_invitations: {
    id: string;
    practice_id: string;
    token_hash: string;
    label: string;
    created_by: string;
    created_at: Time;
    expires_at: Time;
  };
  /** What the desk knows of a handover. `notified_at` is when staff were told that its page will be erased. */
  practice_cards: {
    handover_id: string;
    /** Stands for the form or the file's row that made it, so that neither makes a second. */
    key_hash: string;
    /** As staff typed it. The desk's list reads nothing from the page itself. */
    pet_name: string;
    search_name: string;
    /** When staff last changed something that is printed on it. Printing it clears this. */
    changed_at: Time | null;
    printed_at: Time | null;
    given_at: Time | null;
    notified_at: Time | null;
  };
  /** A hash of the name and date of each page that a practice has made, so that a CSV file makes none twice. */
  practice_fingerprints: {
    fingerprint: string;
    handover_id: string;
    practice_id: string;
    pet_type: string;
    created_at: Time;
  };
  /** Which practice prepared an accepted page, and what its family has chosen to show of that. */
  practice_credits: {
    memorial_id: string;
    practice_id: string;
    is_shown: Generated<Flag>;
    /** The practice's name when the family chose to show it. */
    agreed_name: Generated<string>;
    on_wall_since: Time | null;
    /** Names the entry to the practice, which must not learn the memorial's id from its wall. */
    wall_key: string | null;
    /** The practice has taken it off its wall. */
    hidden_from_wall: Generated<Flag>;
  };
  passes: {
    holder: string;
    memorial_id: string;
    proof: string;
    created_at: Time;
    /** When the holder's cookie was last renewed. Null if that was not recorded. */
    touched_at: Time | null;
  };
  drafts: { memorial_id: string; fields: string; step: number; save_id: string };
  memorial_urls: { url: string; memorial_id: string | null; retired: Generated<Flag>; created_at: Time };
  memorial_tributes: {
    memorial_id: string;
    candles: number;
    flowers: number;
    love: Generated<number>;
    updated_at: Time;
  };
  offerings: { id: string; memorial_id: string; kind: 'candle' | 'flower' | 'love'; created_at: Time };
  offering_hours: {
    memorial_id: string;
    starts_at: Time;
    candles: number;
    flowers: number;
    love: Generated<number>;
  };
  /** In both, `phase` is the page's when it was added. */
  memory_news: { user_id: string; memory_id: string; phase: Tables['memorials']['phase']; created_at: Time };
  media_news: { user_id: string; media_id: string; phase: Tables['memorials']['phase']; created_at: Time };
  followers: {
    id: string;
    memorial_id: string;
    email: string;
    /** As in `memories`, so that they hear of replies to what they wrote. */
    writer: string;
    /** These three are how they reached the page, which is checked again before each email. */
    url: string;
    pass_holder: string | null;
    is_family: Flag;
    /** The one that they read the page in when they asked. */
    language: Generated<string>;
    /** Null once the address is confirmed. Until then, and after it is stopped, nothing is sent. */
    expires_at: Time | null;
    /** The weekly email has covered everything up to this time. */
    heard_until: Time;
    /** `living` if they asked, or were written to, while the pet was alive. They may not know of a death. */
    phase: Tables['memorials']['phase'];
    quiet_until: Generated<Time>;
  };
  follower_links: { token_hash: string; follower_id: string };
  notification_settings: {
    user_id: string;
    wanted: Generated<Flag>;
    quiet_until: Generated<Time>;
    paused: Generated<Flag>;
  };
  reminders: {
    user_id: string;
    memorial_id: string;
    birthday: Flag;
    anniversary: Flag;
    time_zone: string;
    sent_on: Generated<string>;
  };
  unsubscribe_links: { token_hash: string; user_id: string };
  memories: {
    id: string;
    memorial_id: string;
    writer: string;
    fingerprint: string;
    name: string;
    text: string;
    /** Set on a dedication: the name and line on a candle or a flower, which is not on the wall. */
    offering: 'candle' | 'flower' | 'love' | null;
    /** Set on a reply, to its memory's id. On the owners' note of thanks, which answers everyone, it is the memorial's. */
    reply_to: string | null;
    /** An owner has put a heart on it. */
    loved: Generated<Flag>;
    /** When visitors could first read it, for followers' email. Null on older and imported rows. */
    shown_at: Time | null;
    status: 'waiting' | 'approved' | 'hidden';
    /** Written while the page was private. Whatever its status, only the owners see it. */
    owners_only: Generated<Flag>;
    /** While it is set, the status is `hidden`. */
    taken_down: Generated<Flag>;
    created_at: Time;
  };
  media: {
    id: string;
    memorial_id: string;
    filename: string;
    sha256: string;
    width: number;
    height: number;
    color: string;
    kind: Generated<'photo' | 'video' | 'audio'>;
    /** What it takes of the allowance: the size of the original, or more for an import. See `countedSize`. */
    bytes: Generated<number>;
    caption: Generated<string>;
    /** When it was taken, by the camera's own clock. */
    taken_on: string | null;
    /** The partial date that is shown. */
    dated: string | null;
    rotation: Generated<number>;
    focal_x: Generated<number>;
    focal_y: Generated<number>;
    /** Whether a focal point was chosen, around which cards are cropped. */
    focal_chosen: Generated<Flag>;
    /** The middle of the owner's frame, in hundredths of a percent. All three are null when there is none. */
    frame_x: number | null;
    frame_y: number | null;
    /** In percent. */
    frame_zoom: number | null;
    starred: Generated<Flag>;
    /** The topic that it answers in the list of things to capture. */
    captured_as: string | null;
    /** What a photo looks like, after rotation, for telling near-duplicates. */
    fingerprint: string | null;
    from_family: Generated<Flag>;
    /** Who added it to the album, as in `memories`, unless that was an owner. They may remove it. */
    writer: string | null;
    /** The name that it is signed with. */
    added_by: Generated<string>;
    /** For a memory's photo: who put it in the album, or that an owner took it out. */
    album_choice: 'owner' | 'family' | 'removed' | null;
    /** The sort key for the owner's own order. `position` is the order of upload. */
    place: Generated<number>;
    duration_ms: number | null;
    /** The variant of a recording that visitors are given. */
    playback: string | null;
    plays_everywhere: Generated<number>;
    has_poster: Generated<number>;
    /** The identifier that an iPhone writes into both halves of a Live Photo. */
    live_photo_id: string | null;
    /** For a Live Photo: its video, which is a row in the `motion` collection. */
    motion_id: string | null;
    /** The `readerVersion` that last read the original. */
    reader_version: Generated<number>;
    /** 1 when an owner marked it as being from the pet's last days. */
    veiled: Generated<number>;
    /** Null when no conversion is needed. It stays `wanted` while ffmpeg is unavailable. */
    conversion: 'wanted' | 'queued' | 'failed' | null;
    /** Where it is shown. Every insert must say. What is `removed` waits a short while for an Undo. */
    collection: 'album' | 'memory' | 'motion' | 'removed' | 'film';
    /** Set in the `memory` collection, and on a memory's photo that was also put in the album. */
    memory_id: string | null;
    /** Whether it counts toward the owner's storage allowance. */
    counted: Generated<Flag>;
    taken_down: Generated<Flag>;
    position: number;
    created_at: Time;
  };
  uploads: {
    id: string;
    memorial_id: string;
    filename: string;
    bytes: number;
    received: Generated<number>;
    /** A JSON list of keys in the `uploadParts` store, in order. */
    parts: Generated<string>;
    outcome: string | null;
    /** For a zip that is partly unpacked: JSON that says how far it has got. */
    unpacking: string | null;
    purpose: Generated<'album' | 'memory'>;
    /** Whether it comes from someone who may use the owner's allowance. */
    counted: Generated<Flag>;
    touched_at: Time;
  };
  files: {
    key: string;
    media_id: string;
    variant: string;
    content_type: string;
    bytes: number;
    sha256: string;
  };
}
