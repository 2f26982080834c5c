import { useId, type ComponentProps, type ReactNode } from 'react';

interface Props extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  label: string;
  detail?: string;
}

/** A radio button or checkbox whose whole card can be tapped. */
export function Choice({ label, detail, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <div className="relative flex gap-3.5 rounded-2xl border border-line bg-card px-4 py-3 has-checked:border-accent has-checked:bg-tint">
      <input
        {...input}
        id={id}
        aria-describedby={detail && `${id}-detail`}
        className="relative z-10 mt-0.5 size-6 shrink-0 cursor-pointer accent-accent"
      />
      <div className="min-w-0">
        <label htmlFor={id} className="block cursor-pointer font-semibold after:absolute after:inset-0">
          {label}
        </label>
        {detail && (
          <p id={`${id}-detail`} className="text-sm wrap-anywhere text-soft">
            {detail}
          </p>
        )}
      </div>
    </div>
  );
}
