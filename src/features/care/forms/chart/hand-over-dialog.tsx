import type { ReactNode } from 'react';
import { createFormLink } from '@core/care/forms/use-cases';
import { ActionButton } from '@/components/ui/action-button';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { QrCode } from '@/components/ui/qr-code';
import { useRecord } from '@/hooks/record';
import { useRead } from '@/hooks/use-cases';

/** A code to scan, so that nobody is handed a device on which staff are logged in. */
export function HandOverDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { patientId, patient } = useRecord();
  const query = useRead(createFormLink, { patientId }, { cache: 'never', steady: true });
  return (
    <Dialog
      title={`Forms for ${patient.firstName}`}
      description="Have the patient scan this with a phone, or with the practice’s tablet. It opens only the forms that are owed, needs no login and works for two hours."
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ url }) => (
          <div className="grid justify-items-center gap-3">
            <QrCode text={url} label="QR code of the link" />
            <p className="text-xs wrap-anywhere text-muted select-all">{url}</p>
            {'clipboard' in navigator && (
              <ActionButton action={() => navigator.clipboard.writeText(url)} done="Link copied">
                Copy the link
              </ActionButton>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
