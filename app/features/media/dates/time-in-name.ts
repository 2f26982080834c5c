import { middayTime, plausibleTime } from './plausible-time';
import { hourOfDay, joinTime, shortMonths } from './time-parts';

// Names are matched as `media.filename` stores them, with only their letters, digits and dots.

const DATE = String.raw`(?<year>20\d\d)\.?(?<month>\d\d)\.?(?<day>\d\d)`;
const TIME = String.raw`(?<hour>\d\d?(?=\.\d\d\.|\d{4}[ap]m)|\d\d)[.h]?(?<minute>\d\d)[.m]?(?<second>\d\d)(?<half>[ap]\.?m(?![a-z]))?`;

const CAMERAS_AND_CHATS =
  'img|vid|pxl|pano|burst|dsc|mov|dji|win|wp|signal|viberimage|voice|record(?:ing)?|kakaotalk';
/** These write a date into every name, so it needs no time beside it to be told from a counter. */
const ALWAYS_DATED =
  'whatsapp|screenshot|screenrecord|screencast|bildschirm|capturede?|capturade|scherm|skarmavbild|skrmbillede|zrzutekranu';

const NAMES = [
  // IMG-20190714-WA0003
  String.raw`(?:img|vid|ptt|aud|doc|stk)${DATE}wa\d`,
  // WhatsApp Image 2019-07-14 at 10.15.00, Screen Shot 2020-01-05 at 9.15.00 PM, Screenshot_20200105-101500
  String.raw`(?:${ALWAYS_DATED})[a-z]*${DATE}(?:[a-z.]{0,6}${TIME}|\d{0,2}(?!\d))`,
  // An iPhone: ScreenRecording_07-14-2019 10-15-00_1
  String.raw`screenrecording(?<month>\d\d)(?<day>\d\d)(?<year>20\d\d)${TIME}`,
  // Dropbox's app: Photo Jul 14 2019, 10 15 00 AM
  String.raw`(?:photo|video|file)(?<month>${shortMonths.join('|')})(?<day>\d\d?)(?<year>20\d\d)${TIME}`,
  // A chat exported from Telegram: photo_12@14-07-2019_10-15-00
  String.raw`^(?:photo|video|audio|file)\d+(?<day>\d\d)(?<month>\d\d)(?<year>20[1-9]\d)${TIME}(?!\d)`,
  // IMG_20190714_101500, PXL_20210714_101500123, signal-2019-07-14-101500
  String.raw`(?:${CAMERAS_AND_CHATS})${DATE}${TIME}\d{0,7}(?!\d)`,
  // photo_2019-07-14_10-15-00. With more digits after so common a word, it is an id.
  String.raw`(?:photo|image|video|audio)${DATE}${TIME}\d{0,3}(?!\d)`,
  // Windows Phone: WP_20140714_001
  String.raw`^wp${DATE}\d{3}(?!\d)`,
  // Samsung, ASUS, OneDrive and Dropbox: 20190714_101500, P_20190714_101500, 20190714_101500123_iOS, 2019-07-14 10.15.00
  String.raw`^(?:photo|copyof|resized|save|[pv])?${DATE}(?:at|t)?${TIME}\d{0,3}(?!\d)`,
].map((pattern) => new RegExp(pattern, 'i'));

const NEVER_DATED = [
  // A scanner names a file for the day of scanning. With no spaces left, only case shows where a word begins or ends.
  /(?<![a-z])scan(?!dinav|dal)/i,
  /Scan(?!dinav|dal)|(?<![Tt]u|[Ff]ranci)scan(?:s|ned|ner)?(?![a-z])/,
  // Epson's names are like img20200105_10150012.
  /^img\d{16}\./,
  // UUIDs, hashes and the ids of Facebook and Telegram can begin with anything.
  /^[\da-f]{24}|^fbimg|^\d+[no]\.|^photo\d{18,}[a-z]\d*\./i,
];

/** The time in a name that a phone, a chat app or a screenshot gave to a file, as YYYY-MM-DDTHH:mm:ss. */
export function timeInName(name: string): string | null {
  const plain = name.normalize('NFKD').replace(/[^A-Za-z0-9.]/g, '');
  if (NEVER_DATED.some((pattern) => pattern.test(plain))) return null;
  for (const pattern of NAMES) {
    const parts = pattern.exec(plain)?.groups;
    const time = parts && plausibleTime(timeOf(parts));
    if (time) return time;
  }
  return null;
}

function timeOf({
  year,
  month = '',
  day = '',
  hour,
  minute,
  second,
  half,
}: Partial<Record<string, string>>): string {
  const date = [year, shortMonths.indexOf(month.toLowerCase()) + 1 || month, day];
  if (!hour) return joinTime([...date, ...middayTime.split(':')]);
  return joinTime([...date, half ? hourOfDay(hour, half) : hour, minute, second]);
}
