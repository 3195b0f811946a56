import { useId, useState, type ReactNode } from 'react';
import { codesOf, type Options } from '@core/rules/choice';
import { Option } from '@/components/form/choice-fields';

/** A question about how to read a file. */
export function Choice<Code extends string>({
  question,
  options,
  onChoose,
}: {
  question?: string;
  options: Options<Code>;
  onChoose: (code: Code) => void;
}): ReactNode {
  const name = useId();
  // An answered question leaves the preview, and must stay here so that the answer can be changed.
  const [asked, setAsked] = useState(question);
  if (question && !asked) setAsked(question);
  if (!asked) return null;
  return (
    <div className="card p-4 sm:px-6">
      <fieldset className="flex flex-wrap gap-2">
        <legend className="mb-2 font-medium">{asked}</legend>
        {codesOf(options).map((code) => (
          <Option
            key={code}
            type="radio"
            name={name}
            label={options[code]}
            onChange={() => onChoose(code)}
          />
        ))}
      </fieldset>
    </div>
  );
}
