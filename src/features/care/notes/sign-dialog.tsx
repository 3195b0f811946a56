import { useState, type ReactNode } from 'react';
import { messageOf, type VisitLine } from '@core/chart/visit/lines';
import { countOf } from '@core/time/format';
import { useProxyWord } from '@/components/care/keep-toggle';
import { useAllergyStop } from '@/components/regimen/use-allergy-stop';
import { ConfirmDialog } from '@/components/ui/confirm';
import { Notice } from '@/components/ui/notice';

interface Signing {
  isShared: boolean;
  isKeptFromGuardians?: true;
  publishesPlan: boolean;
  included: VisitLine[];
  leftOut: VisitLine[];
  allergyReason?: string;
}

function Tick(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-start gap-2.5">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ target }) => props.onChange(target.checked)}
        className="mt-0.5 size-4 shrink-0 accent-navy"
      />
      <span className="min-w-0 wrap-anywhere">{props.children}</span>
    </label>
  );
}

interface SignDialogProps {
  lines: VisitLine[];
  /** What is typed under Plan. */
  plan: string;
  /** Whether to send it unless the person says otherwise. */
  sendsPlan: boolean;
  /** The editors that are still open. */
  unfinished: string[];
  onSign: (signing: Signing) => Promise<void>;
  onClose: () => void;
}

export function SignDialog(props: SignDialogProps): ReactNode {
  const { plan, sendsPlan, unfinished, onSign, onClose } = props;
  // As they were read: one that arrives behind the dialog must not be signed unseen.
  const [lines] = useState(props.lines);
  const [isShared, setShared] = useState(false);
  const [[isKept, setKept], whom] = [useState(false), useProxyWord()];
  const [wantsPlan, setWantsPlan] = useState(sendsPlan);
  const [unticked, setUnticked] = useState<string[]>([]);
  const stop = useAllergyStop();
  const leftOut = lines.filter(({ text }) => unticked.includes(text));
  const included = lines.filter((line) => !leftOut.includes(line));
  const message = messageOf(plan, included);
  const hasPlan = message !== '';
  const publishesPlan = hasPlan && wantsPlan;
  return (
    <ConfirmDialog
      title="Sign this note?"
      description="A signed note never changes. You can add to it afterwards."
      confirmLabel="Sign note"
      onConfirm={() =>
        stop.guard((allergyReason) =>
          onSign({
            isShared,
            isKeptFromGuardians: isKept || undefined,
            publishesPlan,
            included,
            leftOut,
            allergyReason,
          }),
        )
      }
      onClose={onClose}
    >
      {unfinished.length > 0 && (
        <Notice tone="warning" title={`Still open: ${unfinished.join(', ')}`}>
          Whatever is typed there and not saved will be lost.
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-2">
        <Tick checked={isShared} onChange={setShared}>
          Let the patient see it
        </Tick>
        {isShared && (
          <div className="ml-6.5">
            <Tick checked={isKept} onChange={setKept}>
              Keep it from {whom}
            </Tick>
          </div>
        )}
        {hasPlan && (
          <Tick checked={wantsPlan} onChange={setWantsPlan}>
            Send the patient an updated care plan
          </Tick>
        )}
        {publishesPlan && (
          <div className="ml-6.5 space-y-1 text-muted">
            {isShared && isKept && (
              <p className="text-warning">The care plan is not kept from {whom}.</p>
            )}
            <p>Its message becomes:</p>
            <p className="rounded-lg bg-canvas px-3 py-2 wrap-anywhere whitespace-pre-line text-ink empty:hidden">
              {message}
            </p>
          </div>
        )}
      </div>
      {lines.length > 0 && (
        <details>
          <summary className="text-muted hover:text-ink">
            {countOf(included.length, 'entry joins', 'entries join')} the note
          </summary>
          <div className="grid grid-cols-1 gap-2 pt-2">
            {lines.map(({ text }, index) => (
              <Tick
                key={index}
                checked={!unticked.includes(text)}
                onChange={(isIn) =>
                  setUnticked(isIn ? unticked.filter((each) => each !== text) : [...unticked, text])
                }
              >
                {text}
              </Tick>
            ))}
          </div>
        </details>
      )}
      {stop.dialog}
    </ConfirmDialog>
  );
}
