import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Veil } from '~/features/media/gentle-mode/veil';
import { PhotoImage } from '~/features/media/photo-image';
import type { PhotoManagerState } from '~/features/media/photo-manager/use-photo-manager';
import { UploadList } from '~/features/media/upload/upload-list';
import { PagePreview } from '~/features/memorial-page/page-preview';
import { privacyDetails, describePrivacy } from '~/features/memorials/access/privacy';
import type { MemorialValues } from '~/features/memorials/fields/check-fields';
import { hiddenSectionTitles } from '~/features/memorials/fields/section-visibility';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { themeDetails } from '~/features/memorials/theme-details';
import type { Audience } from '~/features/sharing/privacy/audience';
import { formatDate } from '~/lib/dates/partial-date';
import { formatList } from '~/lib/language/format-list';
import { truncate } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { Facts } from '~/ui/facts';
import { answersWording } from '../life-fields/answers-wording';
import { stepTitles } from './drafts/draft';
import { describeWizardProblem, type WizardProblem } from './wizard-problem';

const photosShown = 4;
const tributeShown = 200;

interface Props {
  values: MemorialValues;
  photos: PhotoManagerState;
  urlTaken: boolean;
  /** Set when publishing was refused because of the URL. */
  urlProblem: WizardProblem | undefined;
  audience: Audience;
  host: string;
}

export function ReviewStep(props: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-8">
      <PagePreview values={props.values} photos={props.photos.photos} />
      <Summary {...props} />
    </div>
  );
}

function Summary({ values, photos, urlTaken, urlProblem, audience, host }: Props): ReactNode {
  const more = photos.count - photosShown;
  const missing = photos.uploads.uploads.filter(({ problem }) => problem).length;
  const answers = Object.keys(values.life.answers).length;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Section title={t`Pet Information`} step={1}>
        <Facts
          facts={{
            [t({ message: 'Name', context: 'of a pet' })]: values.name,
            [t({ message: 'Type', comment: 'Noun: the kind of animal' })]: petTypeLabel(values.species),
            [t({ message: 'Born', context: 'field label', comment: 'Labels the date of birth' })]:
              values.birthDate && formatDate(values.birthDate),
            [t({ message: 'Passed', context: 'field label', comment: 'Labels the date of death' })]:
              values.passingDate && formatDate(values.passingDate),
          }}
        />
        {values.phase === 'living' && <p className="text-sm text-soft">{t`Still with us.`}</p>}
      </Section>
      <Section title={t`Photos`} step={2}>
        {photos.photos.length === 0 ? (
          <p className="text-soft">{t`None yet. One of our drawings will stand in.`}</p>
        ) : (
          <div className="flex flex-wrap items-center gap-2">
            {photos.photos.slice(0, photosShown).map((photo) => (
              <div key={photo.id} className="relative">
                <Veil item={photo} label={photo.filename} className="rounded-lg" />
                <PhotoImage
                  photo={photo}
                  alt={photo.filename}
                  sizes="160px"
                  className="h-20 w-auto rounded-lg object-contain"
                />
              </div>
            ))}
            {more > 0 && <p className="px-2 font-semibold text-soft">{plural(more, { other: '+# more' })}</p>}
          </div>
        )}
        <UploadList uploads={photos.uploads} />
        {photos.busy && (
          <p className="text-sm text-soft">{t`You can publish as soon as these have arrived.`}</p>
        )}
      </Section>
      <Section title={stepTitles(values.phase)[2]} step={3}>
        {values.tribute ? (
          <p dir="auto" className="written font-serif">
            {truncate(values.tribute, tributeShown)}
          </p>
        ) : (
          answers === 0 && (
            <p className="text-soft">{t`Nothing yet. You can write it whenever you are ready.`}</p>
          )
        )}
        {answers > 0 && <p>{answersWording(values.phase).count(answers)}</p>}
      </Section>
      <Section title={t`Design & Settings`} step={4}>
        <Facts
          facts={{
            [t`Theme`]: themeDetails(values.theme).label,
            [t({ message: 'Privacy', context: 'who can see a page' })]: privacyDetails(values.privacy).label,
            [t({ message: 'Address', context: 'web address' })]: values.customUrl
              ? `${host}${href('/memorial/:id', { id: values.customUrl })}`
              : t`Made for you when you publish`,
            [t({
              message: 'Hidden',
              context: 'parts of the page',
              comment: 'Labels a list of the parts that are switched off',
            })]: formatList(hiddenSectionTitles(values.shows, values.phase)),
          }}
        />
        <p className="text-sm text-soft">
          {describePrivacy(values.privacy, { ...audience, phase: values.phase })}
        </p>
      </Section>
      {missing > 0 && (
        <Alert tone="note">
          {plural(missing, {
            one: '# file has not been added, as you can see above. You can publish now and add more later.',
            other:
              '# files have not been added, as you can see above. You can publish now and add more later.',
          })}
        </Alert>
      )}
      {urlTaken && (
        <Alert
          title={urlProblem && describeWizardProblem(urlProblem, values.phase).title}
          scrollFor={urlProblem}
        >
          <p>{t`The custom URL "${{ address: values.customUrl ?? '' }}" is already taken.`}</p>
          {urlProblem && (
            <p className="text-sm text-soft">{describeWizardProblem(urlProblem, values.phase).description}</p>
          )}
          <button name="goTo" value={4} className="link min-h-11 text-start">
            {t`Choose a different URL`}
          </button>
        </Alert>
      )}
    </div>
  );
}

function Section({ title, step, children }: { title: string; step: number; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-2 rounded-2xl border border-line bg-paper px-4 pt-2 pb-4 sm:px-5">
      <div className="flex items-center justify-between">
        <h2 className="text-xl">{title}</h2>
        <button name="goTo" value={step} className="button-quiet -me-2">
          {t`Edit`}
          <span className="sr-only">{` ${title}`}</span>
        </button>
      </div>
      {children}
    </section>
  );
}
