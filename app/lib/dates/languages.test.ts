import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inLanguage } from '../language/in-language.server';
import { realLanguages } from '../language/languages';
import { formatDay } from './format-day';
import { formatDate, formatLongDate } from './partial-date';
import { pinRelativeDate } from './pin-date';
import { readDate } from './read-date';

const now = new Date(2026, 5, 3, 23, 30);

test.each([
  ['en', 'Sep 5, 2020', 'September 5, 2020', 'Sat'],
  ['es', '5 sep 2020', '5 de septiembre de 2020', 'sáb'],
  ['fr', '5 septembre 2020', '5 septembre 2020', 'sam'],
  ['de', '5. September 2020', '5. September 2020', 'Sa'],
  ['pt-BR', '5 set 2020', '5 de setembro de 2020', 'sáb'],
  ['it', '5 set 2020', '5 settembre 2020', 'sab'],
  ['ja', '2020年9月5日', '2020年9月5日', '土'],
  ['ko', '2020년 9월 5일', '2020년 9월 5일', '토'],
  ['zh-Hans', '2020年9月5日', '2020年9月5日', '周六'],
  ['ar', '5 سبتمبر 2020', '5 سبتمبر 2020', 'س'],
] as const)('%s shows a day as %s', (language, ...expected) => {
  const day = '2020-09-05';
  const shown = () => [formatDate(day), formatLongDate(day), formatDay(day, 'shortWeekday')];
  expect(inLanguage(language, shown)).toEqual(expected);
});

test('a date that is shown in any language reads back in any other', () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, fc.constantFrom(4, 7, 10), fc.constantFrom(...realLanguages), (day, length, reader) => {
      const date = day.toISOString().slice(0, length);
      for (const writer of realLanguages)
        for (const text of inLanguage(writer, () => [formatDate(date), formatLongDate(date)]))
          expect(
            inLanguage(reader, () => readDate(text)),
            text,
          ).toEqual({ kind: 'date', date });
    }),
    { numRuns: 200 },
  );
});

test.each(
  Object.entries({
    '2020-01-05':
      '5 de enero de 2020|el 5 ene. 2020|5 janvier 2020|5. Januar 2020|5. Jänner 2020|令和2年1月5日|R2.1.5|令和二年一月五日|２０２０年１月５日|2020. 1. 5.|٥ يناير ٢٠٢٠|\u200f٥\u200f كانون الثاني ٢٠٢٠م|5 جانفي 2020|5 كانون الثاني/يناير 2020|lunes, 5 de enero de 2020',
    '2020-03-01': '1er mars 2020|1º de março de 2020|primo marzo 2020',
    '2020-08-05': '5 ago 2020|5 آب 2020|5 غشت 2020|5 aout 2020',
    '2019-05-01': '令和元年5月1日',
    '2011-03': 'marzo de 2011|im März 2011|平成23年3月|2011년 3월|آذار 2011',
    '2011':
      "平成23年|2011年|2011년|عام 2011|verano de 2011|l'été 2011|im Frühjahr 2011|2011年の夏|2011년 봄|2011年冬天|صيف 2011|vers 2011|2011年頃",
    '2019-12-25':
      'Navidad de 2019|Noël 2019|Weihnachten 2019|Natal de 2019|Natale 2019|2019年のクリスマス|2019년 크리스마스|2019年圣诞节|عيد الميلاد 2019',
    '2019-12-24': 'Nochebuena 2019|Heiligabend 2019',
  }),
)('%s is read from each language, and kept as typed', (date, texts) => {
  for (const text of texts.split('|')) {
    expect(readDate(text, now), text).toEqual({ kind: 'date', date });
    expect(pinRelativeDate(text, now), text).toBeNull();
  }
});

test.each(realLanguages)('a time ago is pinned as %s says it', (language) => {
  const ago = [
    [0, 'day', '2026-06-03'],
    [1, 'day', '2026-06-02'],
    [2, 'day', '2026-06-01'],
    [3, 'day', '2026-05-31'],
    [11, 'day', '2026-05-23'],
    [1, 'week', '2026-05'],
    [2, 'week', '2026-05'],
    [1, 'month', '2026-05'],
    [2, 'month', '2026-04'],
    [1, 'year', '2025'],
    [2, 'year', '2024'],
    [10, 'year', '2016'],
  ] as const;
  for (const numeric of ['auto', 'always'] as const)
    for (const [count, unit, date] of ago) {
      const text = new Intl.RelativeTimeFormat(language, { numeric }).format(-count, unit);
      expect(pinRelativeDate(text, now)?.date, text).toBe(date);
    }
});

test.each([
  ['hace tres días', '2026-05-31'],
  ['三天前', '2026-05-31'],
  ['قبل ٣ أيام', '2026-05-31'],
  ['há um ano', '2025'],
  ['去年の3月5日', '2025-03-05'],
  ['marzo del año pasado', '2025-03'],
])('%s is pinned to %s', (text, date) => expect(pinRelativeDate(text, now)?.date).toBe(date));

test.each([
  ['en', '03/04/2020', ['2020-03-04', '2020-04-03']],
  ['en', '3.4.2020', ['2020-03-04', '2020-04-03']],
  ['es', '03/04/2020', ['2020-04-03', '2020-03-04']],
  ['ar', '٣/٤/٢٠٢٠', ['2020-04-03', '2020-03-04']],
  ['de', '03/04/2020', ['2020-04-03', '2020-03-04']],
  ['de', '3.4.2020', ['2020-04-03']],
  ['ja', '2020/3/4', ['2020-03-04']],
  ['ja', '20/03/04', ['2020-03-04', '2004-03-20']],
] as const)('in %s, %s could be %j', (language, text, dates) => {
  const reading = inLanguage(language, () => readDate(text, now));
  expect(reading).toMatchObject(dates.length > 1 ? { options: dates } : { date: dates[0] });
});

test('words for not knowing are no date, and a Hijri year is not taken for one of ours', () => {
  for (const text of ['No sé', 'unbekannt', '不明', 'لا أعرف'])
    expect(readDate(text).kind, text).toBe('empty');
  for (const text of ['5 رمضان 1441', '5 ربيع الأول 1441', 'رمضان 1441', 'vor 2011', 'قبل 2011', '2011年前'])
    expect(readDate(text).kind, text).toBe('invalid');
});

test('a year alone is written in the local way, and read back', () => {
  const written = ['en', 'ja', 'ko', 'ar'].map((language) => inLanguage(language, () => formatDate('2015')));
  expect(written).toEqual(['2015', '2015年', '2015년', '2015']);
  for (const year of written) expect(readDate(year)).toEqual({ kind: 'date', date: '2015' });
});

test('French has its own word for the first of a month', () => {
  const written = inLanguage('fr', () => ['2011-05-01', '2011-05-21'].map(formatDate));
  expect(written).toEqual(['1er mai 2011', '21 mai 2011']);
});
