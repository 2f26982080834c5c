import { t } from '@lingui/core/macro';
import type { Gender } from '~/features/memorials/pets/gender';

export function genderLabel(gender: Gender): string {
  return {
    neither: t({ message: 'Neither', comment: 'The pet is called neither he nor she' }),
    male: t({ message: 'He', comment: 'The pet is male' }),
    female: t({ message: 'She', comment: 'The pet is female' }),
  }[gender];
}
