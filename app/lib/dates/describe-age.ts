import { plural, t } from '@lingui/core/macro';

export interface Age {
  count: number;
  unit: 'day' | 'week' | 'month' | 'year';
  /** The dates are too vague to be sure of the count. An estimate of 0 means less than one unit. */
  isEstimate: boolean;
}

/**
 * "12 years" or "about 3 months". German and Arabic inflect these, so a message that takes one as `age` needs a comment
 * that it comes in the nominative.
 */
export function describeAge({ count, unit, isEstimate }: Age): string {
  switch (unit) {
    case 'day':
      return t({
        message: plural(count, { one: '# day', other: '# days' }),
        context: 'age',
        comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
      });
    case 'week':
      return t({
        message: plural(count, { one: '# week', other: '# weeks' }),
        context: 'age',
        comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
      });
    case 'month':
      return isEstimate
        ? t({
            message: plural(count, { one: 'about # month', other: 'about # months' }),
            context: 'age',
            comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
          })
        : t({
            message: plural(count, { one: '# month', other: '# months' }),
            context: 'age',
            comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
          });
    case 'year':
      return isEstimate
        ? t({
            message: plural(count, { one: 'about # year', other: 'about # years' }),
            context: 'age',
            comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
          })
        : t({
            message: plural(count, { one: '# year', other: '# years' }),
            context: 'age',
            comment: 'Stands alone, or is put unchanged into a sentence as {age}. Use the nominative.',
          });
  }
}

/** For an age with no sentence around it. Japanese, Korean and Chinese count years of age with a word of their own. */
export function describeAgeAlone(age: Age): string {
  const { count, unit, isEstimate } = age;
  if (unit !== 'year') return describeAge(age);
  return isEstimate
    ? t({ message: plural(count, { one: 'about # year', other: 'about # years' }), context: 'years of age' })
    : t({ message: plural(count, { one: '# year', other: '# years' }), context: 'years of age' });
}
