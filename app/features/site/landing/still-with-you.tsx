import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { livingSampleId, samplePath } from '../samples/sample-ids';
import { samplePets } from '../samples/sample-pets';

function links(): Record<string, string> {
  return {
    '/create?start=living': t`Start their page`,
    [samplePath(livingSampleId)]: t`See a sample page`,
    '/last-weeks-with-your-pet': t`Help with the last weeks`,
  };
}

export function StillWithYou(): ReactNode {
  const { path, width, height } = samplePets()[livingSampleId].mainPicture;
  return (
    <div className="card mx-auto mt-12 grid max-w-3xl grid-cols-[auto_1fr] items-center gap-x-5 gap-y-2 p-5 sm:gap-x-7 sm:px-7">
      <img
        src={path}
        alt=""
        width={width}
        height={height}
        loading="lazy"
        className="h-24 w-20 rounded-t-[3rem] rounded-b-lg object-cover sm:row-span-2 sm:h-29 sm:w-24"
      />
      <div>
        <h3 className="text-xl">{t`Is your pet still with you?`}</h3>
        <p className="mt-1 leading-snug text-soft">
          {t`Make a page now, for their photos and the family’s love.`}
        </p>
      </div>
      <ul className="flex flex-wrap gap-x-6 max-sm:col-span-2">
        {Object.entries(links()).map(([to, label]) => (
          <li key={to}>
            <a href={to} className="link inline-flex min-h-11 items-center">
              {label}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
