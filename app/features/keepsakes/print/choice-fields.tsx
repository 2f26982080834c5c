import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Choice } from '~/ui/choice';
import { TextArea } from '~/ui/text-area';
import { cardKinds, messageFor, type CardOccasion } from './card-occasions';
import { PhotoChoice } from './photo-choice';
import { maxMessageLength, messageProblem, paperLabels, type PrintChoices } from './print-choices';
import type { PrintView } from './printed-keepsake';

type Props = Pick<PrintView, 'keepsake' | 'content' | 'choices'> & {
  onChange: (change: Partial<PrintChoices>) => void;
};

export function ChoiceFields({ keepsake, content, choices, onChange }: Props): ReactNode {
  return (
    <>
      {keepsake === 'card' && (
        <>
          <Radios<CardOccasion>
            legend={t`Kind of card`}
            name="occasion"
            options={Object.fromEntries(
              cardKinds(content.pet)[content.pet.phase].map((kind) => [kind.occasion, kind]),
            )}
            chosen={choices.occasion}
            onChoose={(occasion) =>
              onChange({ occasion, message: messageFor(occasion, choices.message, content) })
            }
          />
          <TextArea
            label={t`Message inside`}
            name="message"
            hint={t`Leave it empty to write by hand.`}
            rows={4}
            limit={maxMessageLength}
            value={choices.message}
            error={messageProblem(choices.message) ?? undefined}
            onChange={(event) => onChange({ message: event.target.value })}
          />
        </>
      )}
      <PhotoChoice
        label={keepsake === 'book' ? t`Choose another cover photo` : t`Choose another photo`}
        photos={content.photos}
        chosenId={choices.photoId ?? content.photo?.id}
        onChoose={(photoId) => onChange({ photoId })}
      />
      <Radios
        legend={t({ message: 'Paper', comment: 'The size of paper' })}
        name="paper"
        options={
          keepsake === 'book'
            ? { ...paperLabels(), square: { label: t`Square, for a print shop` } }
            : paperLabels()
        }
        chosen={keepsake === 'book' && choices.isSquare ? 'square' : choices.paper}
        onChoose={(paper) => onChange(paper === 'square' ? { isSquare: true } : { paper, isSquare: false })}
      />
      <Choice
        type="checkbox"
        name="noCode"
        label={keepsake === 'book' ? t`Leave out the QR codes` : t`Leave out the QR code`}
        checked={!choices.withCode}
        onChange={(event) => onChange({ withCode: !event.target.checked })}
      />
    </>
  );
}

interface RadiosProps<Value extends string> {
  legend: string;
  name: string;
  options: Partial<Record<Value, { label: string }>>;
  chosen: Value;
  onChoose: (value: Value) => void;
}

function Radios<Value extends string>({
  legend,
  name,
  options,
  chosen,
  onChoose,
}: RadiosProps<Value>): ReactNode {
  return (
    <fieldset className="flex flex-wrap gap-2 *:grow">
      <legend className="mb-1.5 font-semibold">{legend}</legend>
      {(Object.keys(options) as Value[]).map((value) => (
        <Choice
          key={value}
          type="radio"
          name={name}
          value={value}
          label={options[value]?.label ?? value}
          checked={value === chosen}
          onChange={() => onChoose(value)}
        />
      ))}
    </fieldset>
  );
}
