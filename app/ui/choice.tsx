import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface Props extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  label: string | ReactElement;
  detail?: string | ReactElement;
  /** Shown inside the card while it is checked. */
  whenChecked?: ReactNode;
  /** Shown inside the card, checked or not. */
  footer?: ReactNode;
}

/** A radio button or checkbox whose whole card can be tapped. */
export function Choice({ label, detail, whenChecked, footer, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="relative isolate grid grid-cols-[auto_minmax(0,1fr)] gap-x-3.5 px-4 py-3">
      <input
        {...input}
        id={id}
        aria-describedby={detail && `${id}-detail`}
        className="peer relative z-10 mt-0.5 size-6 cursor-pointer accent-accent"
      />
      <div className="absolute inset-0 -z-10 rounded-2xl border border-line bg-card peer-checked:border-accent peer-checked:bg-tint" />
      <div>
        <label htmlFor={id} className="block cursor-pointer font-semibold after:absolute after:inset-0">
          {label}
        </label>
        {detail && (
          <p id={`${id}-detail`} className="text-sm wrap-anywhere text-soft">
            {detail}
          </p>
        )}
      </div>
      {footer && <div className="relative col-span-2 mt-2">{footer}</div>}
      {whenChecked && (
        <div className="relative col-span-2 mt-3 hidden border-t border-accent pt-3 peer-checked:block">
          {whenChecked}
        </div>
      )}
    </div>
  );
}
