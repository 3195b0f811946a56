import { Suspense, useState, type ReactNode } from 'react';
import type { Offer, Trial } from '@core/care/trials/contract';
import { lazyScreen } from '@/components/slices/lazy-screen';
import { Button, type ButtonProps } from '@/components/ui/button';
import { Recoverable } from '@/components/ui/recoverable';

// The dialogs bring the catalogue of tests, so their code is fetched only when one opens.

const TrialDialog = lazyScreen(async () => (await import('./trial-dialog')).TrialDialog);
const CloseDialog = lazyScreen(async () => (await import('./close-dialog')).CloseDialog);

function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" {...button} onClick={() => setOpen(true)} />
      {isOpen && (
        <Recoverable part="The trial’s form">
          <Suspense>{dialog(() => setOpen(false))}</Suspense>
        </Recoverable>
      )}
    </>
  );
}

/** Starts a trial, or with `trial` changes that one. */
export function TrialButton({
  offer,
  trial,
  ...button
}: ButtonProps & { offer?: Offer; trial?: Trial }): ReactNode {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <TrialDialog offer={offer} trial={trial} onClose={close} />}
    />
  );
}

export function DecideButton({
  patientId,
  trial,
  ...button
}: ButtonProps & { patientId: string; trial: Trial }): ReactNode {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <CloseDialog patientId={patientId} trial={trial} onClose={close} />}
    >
      Decide<span className="sr-only"> on {trial.title}</span>
    </DialogButton>
  );
}
