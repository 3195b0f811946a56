import type { ReactNode } from 'react';
import type { Letterhead } from '@core/care/letterhead/letterhead';
import { describeGender } from '@core/people/gender';
import { fullName } from '@core/people/name';
import { formatPhone } from '@core/people/phone';
import { describeSex } from '@core/people/sex';
import { formatDate } from '@core/time/format';
import { Heading } from '@/components/ui/heading';
import { useRecord } from '@/hooks/record';

// The parts of a paper that leaves the practice, such as a requisition.

export function PaperPart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 space-y-1 wrap-anywhere">
      <Heading className="break-after-avoid text-xs font-medium text-muted">{title}</Heading>
      {children}
    </div>
  );
}

export function Parties({ title, issuer }: { title: string; issuer: Letterhead }): ReactNode {
  const { patient } = useRecord();
  const { name, npi, practiceName, address, phone, fax } = issuer;
  return (
    <div className="grid grid-cols-1 gap-4 border-b pb-4 sm:grid-cols-2 print:grid-cols-2">
      <PaperPart title="Patient">
        <p className="font-medium">{fullName(patient)}</p>
        <p>Born {formatDate(patient.birthDate)}</p>
        {/* A lab chooses its ranges by the sex, so a bare word must not pass for it. */}
        <p>Sex at birth: {describeSex(patient) ?? 'not given'}</p>
        {patient.gender && patient.gender !== patient.sex && (
          <p>Gender: {describeGender(patient)}</p>
        )}
        {patient.phone && <p>Phone {formatPhone(patient.phone)}</p>}
      </PaperPart>
      <PaperPart title={title}>
        <p className="font-medium">{name}</p>
        <p>{npi ? `NPI ${npi}` : 'No NPI on file'}</p>
        <p>
          {practiceName}, {address}
        </p>
        <p>
          Phone {formatPhone(phone)}
          {fax && ` · Fax ${formatPhone(fax)}`}
        </p>
      </PaperPart>
    </div>
  );
}

export function SignatureLine({ of }: { of: Letterhead }): ReactNode {
  return (
    <div className="grid break-inside-avoid grid-cols-[2fr_1fr] gap-6 pt-10 text-xs text-muted *:border-t *:border-ink *:pt-1">
      <p>Signature of {of.name}</p>
      <p>Date</p>
    </div>
  );
}
