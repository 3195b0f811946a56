import type { ReactNode } from 'react';

/** One number of a scale, as a radio button of the field's group. */
export function NumberTile({
  field,
  value,
}: {
  field: { id: string; value: unknown; onChange: (value: number) => void };
  value: number;
}): ReactNode {
  return (
    <label className="relative grid h-11 place-items-center rounded-md border bg-white outline-offset-1 outline-navy hover:border-edge has-checked:border-navy has-checked:bg-navy has-checked:font-medium has-checked:text-white has-focus-visible:outline-2 sm:h-10">
      <input
        type="radio"
        name={field.id}
        checked={field.value === value}
        onChange={() => field.onChange(value)}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
      {value}
    </label>
  );
}
