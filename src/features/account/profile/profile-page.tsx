import type { ReactNode } from 'react';
import { actingFor } from '@core/account/sessions/session';
import { ButtonLink } from '@/components/ui/button';
import { Detail, Details } from '@/components/ui/details';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useSession } from '@/hooks/session';

const EDITED_AT = {
  staff: '/profile/edit',
  provider: '/profile/edit',
  patient: '/intake/general-information/edit',
  operator: null,
};

export function ProfilePage(): ReactNode {
  const { user, claims, context } = useSession();
  // For a guardian or carer, those details would be the patient's.
  const editAt = !actingFor(context) && EDITED_AT[context.kind];
  return (
    <Page
      narrow
      title="Profile"
      back={TO_SETTINGS}
      description="This is a simplified profile page."
      actions={
        editAt && (
          <ButtonLink to={editAt} variant="secondary">
            Edit profile
          </ButtonLink>
        )
      }
    >
      <div className="card">
        <Details>
          <Detail label="Name">{user.displayName}</Detail>
          <Detail label="Email">{user.email}</Detail>
          <Detail label="User ID">{user.uid}</Detail>
          <Detail label="Role">{claims.role}</Detail>
          {claims.tenantId && <Detail label="Tenant ID">{claims.tenantId}</Detail>}
          {context.kind === 'staff' && (
            <Detail label="Practice ID">{context.practice.practiceId}</Detail>
          )}
        </Details>
      </div>
    </Page>
  );
}
