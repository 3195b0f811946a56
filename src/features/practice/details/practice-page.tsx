import { Copy } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { fullName } from '@core/people/name';
import { formatPhone } from '@core/people/phone';
import type { PracticeProfile } from '@core/practice/details/contract';
import { viewPracticeProfile } from '@core/practice/details/use-cases';
import { Cards } from '@/components/slices/slices';
import { ActionButton } from '@/components/ui/action-button';
import { Avatar } from '@/components/ui/avatar';
import { ButtonLink } from '@/components/ui/button';
import { Detail, Details } from '@/components/ui/details';
import { Heading } from '@/components/ui/heading';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useRight } from '@/hooks/session';
import { useRead } from '@/hooks/use-cases';
import { BranchesCard } from './branches-card';

function PracticeId({ practiceId }: { practiceId: string }): ReactNode {
  return (
    <>
      <span className="flex items-center gap-2">
        <span className="text-base font-medium tracking-widest">{practiceId}</span>
        {/* A page that is served without TLS has no clipboard. */}
        {'clipboard' in navigator && (
          <ActionButton
            variant="quiet"
            size="small"
            action={() => navigator.clipboard.writeText(practiceId)}
            done="Practice ID copied"
          >
            <Copy size={14} aria-hidden /> Copy
          </ActionButton>
        )}
      </span>
      <span className="text-muted">Providers and patients enter it to ask to join.</span>
    </>
  );
}

function ProfileCard({ practice }: { practice: PracticeProfile }): ReactNode {
  const { practiceName, faxNumber } = practice;
  return (
    <div className="card">
      <div className="flex flex-wrap items-center gap-4 border-b p-4 sm:px-6">
        <Avatar name={practiceName} pictureUrl={practice.logo} large />
        <Heading className="min-w-0 grow basis-32 text-lg font-medium">{practiceName}</Heading>
        {useRight('manage-practice') && (
          <ButtonLink to="/practice/edit" variant="secondary" size="small">
            Edit<span className="sr-only"> the practice</span>
          </ButtonLink>
        )}
      </div>
      <Details>
        <Detail label="Practice ID">
          <PracticeId practiceId={practice.practiceId} />
        </Detail>
        <Detail label="Email">{practice.email}</Detail>
        <Detail label="Phone">{formatPhone(practice.phoneNumber)}</Detail>
        {faxNumber && <Detail label="Fax">{formatPhone(faxNumber)}</Detail>}
        <Detail label="Owner">
          {fullName(practice)}
          <span className="block text-muted">
            {[practice.npi && `NPI ${practice.npi}`, ...practice.specialty]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </Detail>
      </Details>
    </div>
  );
}

export function PracticePage(): ReactNode {
  const profile = useRead(viewPracticeProfile, {});
  return (
    <Page narrow title="Practice" back={TO_SETTINGS}>
      <Loaded query={profile}>
        {(practice) => (
          <>
            <ProfileCard practice={practice} />
            <BranchesCard branches={practice.branches} />
            <Suspense>
              <Cards at="practice" />
            </Suspense>
          </>
        )}
      </Loaded>
    </Page>
  );
}
