import { useState, type ReactNode } from 'react';
import { invitationForm } from '@core/chart/invitations/contract';
import { invitePatient, revokeInvitation } from '@core/chart/invitations/use-cases';
import { formatDayOf } from '@core/time/format';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { EmailField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Button, ButtonLink } from '@/components/ui/button';
import { ConfirmButton } from '@/components/ui/confirm';
import { Dialog } from '@/components/ui/dialog';
import { NoMailNotice } from '@/components/ui/no-mail-notice';
import { Notice } from '@/components/ui/notice';
import { useIsMinor } from '@/hooks/minor';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';
import { AskedJoinNotice, HeldInvitationNotice } from './invitation-decisions';

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { patientId, patient } = useRecord();
  const [invite, toast] = [useAction(invitePatient), useToast()];
  // A child's chart mostly holds a parent's address.
  const isMinor = useIsMinor();
  const form = useKeptForm(
    invitationForm,
    {
      email: patient.invitation?.email ?? (isMinor ? null : patient.email) ?? '',
    },
    { name: 'invitation' },
  );
  return (
    <Dialog
      title={`Invite ${patient.firstName}`}
      description="Whoever accepts will see this chart, so check the address. Any earlier link stops working."
      onClose={onClose}
    >
      <NoMailNotice />
      <Form
        form={form}
        failureTitle="The invitation was not sent"
        onSubmit={async (body) => {
          const { invitation } = await invite.mutateAsync({ patientId, body });
          const title = invitation === 'sent' ? 'Invitation sent' : 'Invitation not sent yet';
          toast({
            type: invitation === 'sent' ? 'success' : 'info',
            title,
            description: body.email,
          });
          onClose();
        }}
      >
        <EmailField
          control={form.control}
          name="email"
          label="Email"
          hint={
            isMinor ? `${patient.firstName}’s own. Add a parent as a guardian instead.` : undefined
          }
        />
        <FormActions submit="Send invitation" cancel={onClose} />
      </Form>
    </Dialog>
  );
}

/** Shown until the patient has a login. */
export function InvitationNotice(): ReactNode {
  const [{ patientId, patient, pathTo }, isMinor] = [useRecord(), useIsMinor()];
  const [revoke, mayInvite] = [useAction(revokeInvitation), useRight('edit-patients')];
  const [isInviting, setInviting] = useState(false);
  const { invitation, status } = patient;
  if (patient.askedJoin) return <AskedJoinNotice asked={patient.askedJoin} />;
  if (patient.heldInvitation) return <HeldInvitationNotice held={patient.heldInvitation} />;
  const isOpen = status === 'invited';
  if (!isOpen && status !== 'no-login') return null;

  const advice = isMinor
    ? 'A parent gets access as a guardian. Invite the child only at an address of their own.'
    : 'Invite them to fill in their own health profile and see their results.';
  const actions = (
    <>
      {isMinor && (
        <ButtonLink to={pathTo('/family')} variant="secondary" size="small">
          Guardians
        </ButtonLink>
      )}
      <Button variant="secondary" size="small" onClick={() => setInviting(true)}>
        {invitation ? 'Resend' : 'Invite'}
      </Button>
      {isOpen && (
        <ConfirmButton
          size="small"
          question={{
            title: 'Revoke the invitation?',
            description: 'Its link stops working. The chart stays.',
            confirmLabel: 'Revoke',
            destructive: true,
            onConfirm: () => revoke.mutateAsync({ patientId }),
          }}
        >
          Revoke
        </ConfirmButton>
      )}
    </>
  );
  return (
    <>
      <Notice
        tone="info"
        title={isOpen ? 'Invitation sent' : `${patient.firstName} has no login`}
        action={mayInvite && actions}
      >
        {invitation
          ? `Sent to ${invitation.email} on ${formatDayOf(invitation.sentAt)}. It ${isOpen ? 'works until' : 'expired on'} ${formatDayOf(invitation.expiresAt)}.`
          : advice}
      </Notice>
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
