import { useRef, type PointerEvent, type ReactNode } from 'react';
import { isRecord, PAD, RELATIONS, type Relation } from '@core/care/forms/values';
import { codesOf } from '@core/rules/choice';
import { Option, OptionList } from '@/components/form/choice-fields';
import { GroupFrame } from '@/components/form/field-frame';
import type { Field } from '@/components/form/use-field';
import { Button } from '@/components/ui/button';
import { Segments } from '@/components/ui/segments';
import { Drawing } from './drawing';
import { useFilling } from './filling';

interface Signing {
  name: string;
  relation: Relation | null;
  drawing?: number[][];
}

const WAYS = { type: 'Type to sign', draw: 'Draw to sign' };

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): [number, number] {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const within = (offset: number, most: number): number =>
    Math.min(most, Math.max(0, Math.round((offset * PAD.width) / width)));
  return [within(clientX - left, PAD.width), within(clientY - top, PAD.height)];
}

function Pad({
  strokes,
  onDraw,
}: {
  strokes: number[][];
  onDraw: (strokes: number[][]) => void;
}): ReactNode {
  // Moves come faster than renders, so the stroke in hand is not read from the last of those.
  const inHand = useRef<{ pointerId: number; done: number[][]; points: number[] } | null>(null);
  function extend(event: PointerEvent): void {
    const hand = inHand.current;
    if (hand?.pointerId !== event.pointerId) return;
    const [[x, y], [lastX = -9, lastY = -9]] = [pointOf(event), hand.points.slice(-2)];
    const isFull = hand.done.flat().length + hand.points.length >= 2 * PAD.points;
    if (isFull || Math.hypot(x - lastX, y - lastY) < 3) return;
    hand.points.push(x, y);
    onDraw([...hand.done, [...hand.points]]);
  }
  return (
    <div className="grid max-w-lg justify-items-start gap-1">
      <p>Draw in the box, with a finger or a mouse.</p>
      <Drawing
        strokes={strokes}
        className="w-full cursor-crosshair touch-none rounded-lg border border-edge bg-white text-navy"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          inHand.current = { pointerId: event.pointerId, done: strokes, points: [] };
          extend(event);
        }}
        onPointerMove={extend}
        onLostPointerCapture={() => (inHand.current = null)}
      />
      <Button variant="quiet" size="small" onClick={() => onDraw([])}>
        Clear the drawing
      </Button>
    </div>
  );
}

export function SignatureQuestion({ field }: { field: Field }): ReactNode {
  const { form, givenName } = useFilling();
  const signing: Signing = {
    name: '',
    relation: form.relation,
    ...(isRecord(field.value) && field.value),
  };
  const change = (changes: Partial<Signing>): void => field.onChange({ ...signing, ...changes });
  const relations: Record<Relation, string> = {
    self: `I am ${givenName}`,
    guardian: `I am ${givenName}’s parent or guardian`,
    carer: `I am ${givenName}’s carer`,
  };
  return (
    <GroupFrame
      field={field}
      className="rounded-xl border bg-canvas/60 p-4 [&>div]:clear-both [&>legend]:float-left"
    >
      <div className="grid grid-cols-1 gap-4">
        {form.relation ? (
          <p>{relations[form.relation]}.</p>
        ) : (
          <fieldset>
            <legend className="mb-1.5">Who is signing?</legend>
            <OptionList labels={Object.values(relations)}>
              {codesOf(RELATIONS).map((relation) => (
                <Option
                  key={relation}
                  type="radio"
                  name={`${field.id}-relation`}
                  label={relations[relation]}
                  checked={signing.relation === relation}
                  onChange={() => change({ relation })}
                />
              ))}
            </OptionList>
          </fieldset>
        )}
        <label className="grid gap-1.5">
          Your full name
          <input
            dir="auto"
            autoComplete="off"
            maxLength={255}
            value={signing.name}
            onChange={({ target }) => change({ name: target.value })}
            className="control w-full"
          />
        </label>
        <div>
          <Segments
            label="How to sign"
            options={WAYS}
            value={signing.drawing ? 'draw' : 'type'}
            onChange={(way) =>
              change({ drawing: way === 'draw' ? (signing.drawing ?? []) : undefined })
            }
          />
        </div>
        {signing.drawing && (
          <Pad strokes={signing.drawing} onDraw={(drawing) => change({ drawing })} />
        )}
        <p className="text-muted">
          {signing.drawing ? 'What you draw' : 'The name that you type'} is your electronic
          signature. Once sent, this form cannot be changed, but you can withdraw it.
        </p>
      </div>
    </GroupFrame>
  );
}
