import type { ReactNode } from 'react';
import { FORM_LIMITS, isGroup } from '@core/care/forms/definition';
import { alertsAt } from '@core/care/forms/evaluate';
import { isRepeatedGroup, type Place } from '@core/care/forms/lay-out';
import { Radios } from '@/components/form/choice-fields';
import { Button } from '@/components/ui/button';
import { Heading, UnderHeading } from '@/components/ui/heading';
import { Notice } from '@/components/ui/notice';
import { ChoiceQuestion, ScaleQuestion } from './choice-question';
import { FileQuestion } from './file-question';
import { listOf, useFilling } from './filling';
import { SignatureQuestion } from './signature-question';
import { TypedQuestion } from './typed-question';

const YES_NO: [boolean, string][] = [
  [true, 'Yes'],
  [false, 'No'],
];

export function UrgentHelp({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <Notice tone="error" title="If you need help now">
      <p className="whitespace-pre-line">{text}</p>
      {children && <p className="mt-2">{children}</p>}
    </Notice>
  );
}

function Question({ place }: { place: Place }): ReactNode {
  const { item, above } = place;
  const field = useFilling().fieldAt(place);
  if (item.type === 'choice')
    return <ChoiceQuestion item={item} field={field} isInGrid={above?.item.type === 'grid'} />;
  if (item.type === 'scale') return <ScaleQuestion item={item} field={field} />;
  if (item.type === 'yes-no')
    return <Radios field={field} answers={YES_NO} required={item.isRequired} />;
  if (item.type === 'file') return <FileQuestion place={place} />;
  if (item.type === 'signature') return <SignatureQuestion field={field} />;
  return <TypedQuestion item={item} field={field} />;
}

function Entries({ place }: { place: Place }): ReactNode {
  const { set } = useFilling();
  const { item, path, entries } = place;
  const given = entries.map((_, index) => listOf(place.given)[index] ?? {});
  return (
    <>
      {entries.map((entry, index) => (
        <fieldset
          key={index}
          aria-label={`${item.text}, entry ${index + 1}`}
          className="grid min-w-0 grid-cols-1 gap-5 rounded-xl border p-4"
        >
          <Places places={entry} />
          {entries.length > 1 && (
            <Button
              variant="quiet"
              size="small"
              className="justify-self-start"
              onClick={() => set(path, given.toSpliced(index, 1))}
            >
              Remove entry {index + 1}
            </Button>
          )}
        </fieldset>
      ))}
      {entries.length < FORM_LIMITS.entries && (
        <Button
          variant="secondary"
          className="justify-self-start"
          onClick={() => set(path, [...given, {}])}
        >
          Add another<span className="sr-only">: {item.text}</span>
        </Button>
      )}
    </>
  );
}

function OnePlace({ place }: { place: Place }): ReactNode {
  const { form } = useFilling();
  const { item, entries } = place;
  const below = isRepeatedGroup(item) ? (
    <Entries place={place} />
  ) : (
    <Places places={entries.flat()} />
  );
  const help = item.help && <p className="whitespace-pre-line text-muted">{item.help}</p>;
  if (item.type === 'score') return below;
  if (isGroup(item) && !item.text) return below;
  if (isGroup(item))
    return (
      <>
        <div className="space-y-1 not-first:border-t not-first:pt-5">
          <Heading className="text-base font-medium">{item.text}</Heading>
          {help}
        </div>
        <UnderHeading>{below}</UnderHeading>
      </>
    );
  return (
    <>
      {item.type === 'note' ? (
        <div className="space-y-1">
          <p dir="auto" className="whitespace-pre-line">
            {item.text}
          </p>
          {help}
        </div>
      ) : (
        <Question place={place} />
      )}
      {alertsAt(place).length > 0 && (
        <UrgentHelp text={form.urgentHelp}>
          {form.practiceName} is told as soon as you send this form.
        </UrgentHelp>
      )}
      {below}
    </>
  );
}

export function Places({ places }: { places: Place[] }): ReactNode {
  return places.map((place) => <OnePlace key={place.item.linkId} place={place} />);
}
